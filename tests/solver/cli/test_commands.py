"""These tests check the output and the errors of the commands."""

import io
import re
import sys
from pathlib import Path

import pytest

from solver.cli.main import main
from solver.cli.progress import describe
from solver.proof import proves
from spider import deal, parse_move, parse_moves, parse_position, replay
from tests.solver.positions import DEAD, WON


def test_show_prints_a_position_that_reads_back(run):
    assert parse_position(run("show", "--suits", 2, "--game", 7)) == deal(2, 7)


def test_solve_gives_json_in_the_order_asked(run):
    results = run("solve", "--suits", 2, "--game", "9,3-4", "--json")
    assert [result["game"] for result in results] == [9, 3, 4]
    for result in results:
        assert list(result) == ["suits", "game", "verdict", "moves", "seconds", "positions"]
        assert result["verdict"] == "won"
        assert proves(deal(2, result["game"]), map(parse_move, result["moves"]))


def test_solve_gives_people_a_line_that_reads_back(run):
    heading, _, line = run("solve", "--suits", 1, "--game", 1).partition("\n")
    assert heading.startswith(f"Game 1, 1 suit: won in {len(parse_moves(line))} moves")
    assert proves(deal(1, 1), parse_moves(line))


def test_each_file_gets_its_verdict(run, tmp_path):
    files = [tmp_path / name for name in ("dead.txt", "won.txt", "fresh.txt")]
    for file, position in zip(files, (DEAD, WON, deal(4, 1)), strict=True):
        file.write_text(str(position).lower(), encoding="utf-16")
    results = run("solve", *files, "--effort", 200, "--json")
    assert [(result["file"], result["verdict"], result["moves"]) for result in results] == [
        (str(file), verdict, []) for file, verdict in zip(files, ("lost", "won", "unknown"), strict=True)
    ]
    text = run("solve", *files, "--effort", 200)
    assert all(
        words in text for words in ("cannot be won", "already won", "no win found", "1 lost, 1 unknown")
    )


def test_moves_are_played_first(run, tmp_path):
    line, file = "4-1,2-3 deal", tmp_path / "start.txt"
    file.write_text(str(deal(4, 7)))
    after = replay(deal(4, 7), parse_moves(line))
    for start in (["--suits", 4, "--game", 7], [file]):
        assert parse_position(run("show", *start, "--moves", line)) == after
        assert proves(after, map(parse_move, run("solve", *start, "--moves", line, "--json")[0]["moves"]))


def test_the_positions_examined_are_an_effort_that_wins(run):
    game = ["solve", "--suits", 4, "--game", 7, "--json"]
    positions = run(*game)[0]["positions"]
    assert [run(*game, "--effort", positions - less)[0]["verdict"] for less in (0, 1)] == ["won", "unknown"]


def test_summary_prints_the_totals_alone(run):
    games = ["solve", "--suits", 1, "--game", "1-3"]
    assert re.fullmatch(r"3 games in [\d.]+ s: 3 won\n", run(*games, "--summary"))
    (totals,) = run(*games, "--summary", "--json")
    assert totals.pop("seconds") > 0
    positions = sum(result["positions"] for result in run(*games, "--json"))
    assert totals == {"games": 3, "won": 3, "lost": 0, "unknown": 0, "positions": positions}


def test_seconds_is_a_limit(run):
    assert run("solve", "--suits", 4, "--game", 1, "--seconds", 1e-9, "--json")[0]["verdict"] == "unknown"


def test_shortest_shortens(run):
    plain, short = (
        run("solve", "--suits", 2, "--game", 7, "--effort", 20_000, "--json", *extra)[0]["moves"]
        for extra in ([], ["--shortest"])
    )
    assert len(short) < len(plain)
    assert proves(deal(2, 7), map(parse_move, short))


def set_standard_input(monkeypatch, position):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(str(position).encode())))


def test_a_dash_reads_standard_input(run, monkeypatch):
    set_standard_input(monkeypatch, DEAD)
    assert run("solve", "-", "--json")[0]["verdict"] == "lost"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "name a game"),
        ("solve --game 1", "needs --suits"),
        ("solve --suits 3 --game 1", "1, 2 or 4"),
        ("solve --suits 4 --game 0", "from 1 to"),
        ("solve --suits 4 --game 2147483648", "from 1 to"),
        ("solve --suits 4 --game 9-2", "backwards"),
        ("solve --suits 4 --game 1-", "range"),
        ("solve --suits 4 --game 1,000", "thousands"),
        ("solve --suits 4 --game 1 --seconds nan", "seconds above 0"),
        ("solve --suits 4 --game 1 --effort 0", "above 0"),
        ("solve --suits 4 --game 1 --jobs many", "above 0"),
        ("solve --suits 4 --game 7 --moves 4-1,2-3,2-2", "move 3, 2-2, is illegal: the cards are in that"),
        ("hint good.txt --moves deal", "good.txt: move 1, deal, is illegal: the stock is used up"),
        ("show good.txt --moves 4-11", "'4-11' is not a move"),
        ("solve good.txt --game 1", "not both"),
        ("solve good.txt missing.txt", "missing.txt: no such file"),
        ("solve good.txt bad.txt", "bad.txt: line 2"),
        ("solve huge.txt", "1 MB"),
        ("show .", ".: "),
        ("shuffle", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_no_output(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.txt").write_text(str(DEAD))
    Path("bad.txt").write_text(str(DEAD).replace("6S", "6X"))
    Path("huge.txt").write_bytes(b" " * 2_000_000)
    assert main(arguments.split()) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert cause in errors
    assert errors.count("\n") == 1


def test_a_launcher_can_add_a_command():
    def register(commands):
        commands.add_parser("play").set_defaults(run=lambda _: 7)

    assert main(["play"], [register]) == 7


def test_progress_estimates_the_time_left():
    assert describe(250, 1000, 30) == "[######..................] 250 of 1,000, 0:00:30, about 0:01:30 left"


def test_review_reads_a_position_from_standard_input(run, monkeypatch):
    set_standard_input(monkeypatch, deal(1, 7))
    [result] = run("review", "-", "--moves", "deal", "--seconds", 0.01, "--json")
    assert [step["move"] for step in result["steps"]] == ["deal"]
