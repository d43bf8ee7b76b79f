"""These tests run the commands on other programs' saves and on positions with unknown cards."""

import pytest

from solver.cli.main import main
from solver.proof import proves
from spider import deal, parse_move, parse_position, parse_sketch
from tests.foreign_saves import dealt_onto_gap, resuited, windows_file, windows_xml
from tests.helpers import FIXTURES

SAMPLES = FIXTURES / "positions"
OPENING, ENDGAME = SAMPLES / "unknown-opening.txt", SAMPLES / "unknown-endgame.txt"


def test_the_hint_is_the_same_whatever_is_unknown_and_whoever_saved_it(run):
    files = [*SAMPLES.glob("deal7.*"), OPENING, SAMPLES / "unknown-column-one.txt"]
    first, *others = (result | {"file": ""} for result in run("hint", *files, "--json"))
    assert first["move"] and others == [first] * 4


def test_a_few_arrangements_are_all_solved(run):
    [result] = run("solve", ENDGAME, "--json")
    assert [result[name] for name in ("verdict", "arrangements", "won", "lost")] == ["won", 2, 2, 0]
    text = run("solve", ENDGAME)
    assert "won in 2 of 2 arrangements possible" in text and "not your chance of winning" in text
    assert run("hint", ENDGAME, "--json")[0]["move"]


def test_a_line_is_given_if_it_wins_however_the_cards_lie(run, tmp_path):
    (file := tmp_path / "one.txt").write_text(ENDGAME.read_text().replace("?", "3H", 1))
    [result] = run("solve", file, "--json")
    assert proves(parse_sketch(file.read_text()).arranged(), map(parse_move, result["moves"]))


def test_a_sample_is_counted_and_proves_nothing(run, tmp_path):
    (file := tmp_path / "seen.txt").write_text(str(parse_sketch(str(deal(1, 7))).as_seen()))
    [result] = run("solve", file, "--json", "--effort", 50_000)
    assert [result[name] for name in ("verdict", "moves", "arrangements", "won")] == ["unknown", [], 20, 20]
    assert "won in 0 of 20 arrangements tried, 20 undecided" in run("solve", file, "--effort", 10)


@pytest.mark.parametrize(("suits", "old", "new"), [(1, "S", "H"), (2, "SH", "CH")])
def test_a_game_of_other_suits_is_read_shown_and_solved(run, tmp_path, suits, old, new):
    position = resuited(deal(suits, 7), old, new)
    (file := tmp_path / "save").write_bytes(windows_file(windows_xml(position)))
    assert run("show", file) == f"{position}\n"
    assert proves(position, map(parse_move, run("solve", file, "--json")[0]["moves"]))
    assert run("hint", file, "--json")[0]["move"]


def test_moves_are_played_on_a_sketch(run):
    assert "2: 7H 6H 5H\n3: ? | 2H\n4: 4H\n" in run("show", ENDGAME, "--moves", "2-4")


def test_pysol_numbers_stand_in_for_ours(run):
    assert run("show", "--suits", 4, "--pysol", 123) == (SAMPLES / "pysol-123.expected.txt").read_text()
    results = run("show", "--suits", 2, "--pysol", "ms40000-40001,99-100", "--json")
    assert [result["pysol"] for result in results] == ["ms40000", "ms40001", "99", "100"]
    assert len({parse_position(result["position"]) for result in results}) == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["autoplay", OPENING], "some cards are unknown"),
        (["hint", OPENING, "--moves", "4-1"], "move 1, 4-1, turns up a card that is unknown"),
        (["show", "--pysol", 7], "--pysol needs --suits"),
        (["show", "--suits", 1, "--pysol", "x"], "a PySolFC game number"),
        (["show", "--suits", 1, "--pysol", 7, "--game", 7], "not allowed with"),
        (["show", OPENING, "--pysol", 7], "not both"),
    ],
)
def test_what_cannot_be_done_is_refused_in_one_line(capsys, arguments, message):
    assert main(list(map(str, arguments))) == 2
    output, errors = capsys.readouterr()
    assert not output and message in errors and errors.count("\n") == 1


def test_moves_are_read_as_people_write_them(run):
    assert run("show", ENDGAME, "--moves", "1. bdx4\n2) 4>1") == run(
        "show", ENDGAME, "--moves", "2-4x4,4-1x4"
    )


def test_a_verdict_on_another_programs_game_says_that_it_is_by_our_rules(run):
    solve = "solve", SAMPLES / "deal7.solvitaire.json", "--effort", 10
    assert (
        "by our rules. Solvitaire also allows" in run(*solve)
        and "our rules" in run(*solve, "--json")[0]["note"]
    )
    assert "our rules" not in run("solve", SAMPLES / "deal7.expected.txt", "--effort", 10)


def test_a_kpatience_save_is_reviewed_from_after_a_deal_onto_a_gap(capsys, tmp_path):
    save, count, _ = dealt_onto_gap()
    (file := tmp_path / "game.kpat").write_text(save)
    assert main(["review", str(file), "--seconds", "0.01"]) == 0
    output, errors = capsys.readouterr()
    assert f"move {count} deals over an empty column" in errors and "by our rules" in " ".join(output.split())
