"""These tests run the commands on game files."""

import io
import sys

import pytest

from solver.cli.main import main
from spider import deal, parse_moves, replay
from tests.helpers import FIXTURES

SAMPLE = "suits: 4\ngame: 7\nmoves: 4-1 {Turns a card.} 2-3 (deal {Too early.}) deal\n"
NUMBERED = ("--suits", 4, "--game", 7, "--moves")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "game.txt").write_text(SAMPLE)
    return path


def test_other_commands_start_at_the_end_of_the_main_line(run, file):
    assert run("show", file) == f"{replay(deal(4, 7), parse_moves('4-1 2-3 deal'))}\n"
    assert run("show", file, "--moves", "deal") == run("show", *NUMBERED, "4-1,2-3,deal,deal")


def test_review_reviews_the_main_line(run, file):
    [from_file] = run("review", file, "--seconds", 0.01, "--json")
    [from_options] = run("review", *NUMBERED, "4-1,2-3,deal", "--seconds", 0.01, "--json")
    assert from_file["steps"] == from_options["steps"] and len(from_file["steps"]) == 3


def test_with_unknown_cards_review_gives_the_chances_and_leaves_out_the_solver(run):
    [result] = run("review", FIXTURES / "positions/unknown-endgame.txt", "--moves", "2-4", "--json")
    assert result["steps"][0]["chance"] > 0 and result["last_winnable"] is result["first_lost"] is None


def test_show_exports_a_game_with_nothing_lost(run, file):
    assert run("show", file, "--export") == SAMPLE
    assert run("show", *NUMBERED, "4-1", "--export") == "suits: 4\ngame: 7\nmoves: 4-1\n"


def test_an_export_is_utf_8_whatever_the_encoding_of_the_output(monkeypatch, file):
    file.write_bytes(data := SAMPLE.replace("Too early", "Рано ♥").encode())
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252", newline=""))
    assert main(["show", str(file), "--export"]) == 0 and stream.buffer.getvalue() == data
