"""These tests cover the `hint` and `autoplay` commands."""

import sys

import pytest

from solver.cli.main import main
from solver.cli.sentences import sentence
from solver.fair import autoplay, hint, ideas, view_of
from spider import deal, parse_move, replay
from tests.helpers import dead_end
from tools.testing.sample_games import proof


@pytest.fixture
def files(tmp_path):
    suits, number, moves = dead_end()
    (tmp_path / "live.txt").write_text(str(deal(4, 7)))
    (tmp_path / "dead.txt").write_text(str(replay(deal(suits, number), moves)))
    return str(tmp_path / "live.txt"), str(tmp_path / "dead.txt")


def test_hint_gives_one_object_for_each_file(run, files):
    best, *others = ideas(view_of(deal(4, 7)))
    live, dead = run("hint", *files, "--json")
    assert live == {
        "file": files[0],
        "move": str(best.move),
        "reason": best.reason.value,
        "why": sentence(view_of(deal(4, 7)), best.move, best.purpose),
        "plan": list(map(str, best.plan)),
        "chance": round(best.chance, 4),
        "others": [{"move": str(idea.move), "chance": round(idea.chance, 4)} for idea in others],
    }
    assert (dead["move"], dead["reason"], dead["plan"], dead["chance"]) == (
        None,
        "no useful move remains",
        [],
        0,
    )


def test_hint_prints_sentences_without_json(run, files):
    move, reason = hint(view_of(deal(4, 7)))
    first, why, *_, last = run("hint", *files).splitlines()
    assert (first, last) == (f"{files[0]}: {move} {reason}", f"{files[1]}: no useful move remains")
    assert why == "  Move the 5♣ from column 8 to column 3. That turns over a card."


def test_autoplay_follows_the_hint(run, small_budgets):
    [result] = run("autoplay", "--suits", 1, "--game", 2, "--json")
    assert list(result) == ["suits", "game", "verdict", "moves", "seconds"]
    assert result["verdict"] == "won"
    assert list(map(parse_move, result["moves"])) == list(autoplay(deal(1, 2)))


def test_think_multiplies_the_work_of_both_commands(run, small_budgets, tmp_path):
    def plan_at(position, work_factor):
        return ideas(view_of(position), 1, work_factor)[0].plan

    late = (replay(deal(1, 2), proof(1, 2)[:-left]) for left in range(20, 60))
    position = next(each for each in late if plan_at(each, 1)[0] != plan_at(each, 4)[0])
    (tmp_path / "late.txt").write_text(str(position))
    [hinted], [played] = (
        run(name, tmp_path / "late.txt", "--think", 4, "--json") for name in ("hint", "autoplay")
    )
    assert tuple(map(parse_move, hinted["plan"])) == plan_at(position, 4) != plan_at(position, 1)
    assert list(map(parse_move, played["moves"])) == list(autoplay(position, 4)) != list(autoplay(position))


def test_autoplay_reports_a_dead_end_as_stuck(run, files):
    assert run("autoplay", files[1], "--json")[0]["verdict"] == "stuck"
    text = run("autoplay", files[1], files[1])
    assert "stuck after 0 moves" in text
    assert "Win rate: 0.0% (95% interval 0.0% to 65.8%)" in text


BOTS = """
from solver.fair import hint
from spider import Move

def copycat(view): return hint(view).move
def resigns(view): return None
def circles(view): return view.legal_moves()[0]
def cheats(view): return Move(0, 0)
def babbles(view): return "hello"
def crashes(view): return 1 / 0
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def test_a_player_is_compared_with_the_hint(run, bots, small_budgets, tmp_path):
    (tmp_path / "late.txt").write_text(str(replay(deal(1, 2), proof(1, 2)[:-10])))
    paired = ["autoplay", "late.txt", "--against-hint", "--json", "--player"]
    [copycat], [totals] = run(*paired, "my_bots:copycat"), run(*paired, "my_bots:resigns", "--summary")
    assert (copycat["verdict"], copycat["hint"]) == ("won", "won")
    assert (totals["won"], totals["only_player_won"], totals["only_hint_won"], totals["p"]) == (0, 0, 1, 1)


def test_a_player_that_goes_round_in_circles_is_stuck(run, bots, monkeypatch):
    monkeypatch.setattr("solver.cli.bots.MAX_MOVES", 50)
    results = run(
        "autoplay", "--suits", 4, "--game", "1-2", "--player", "my_bots:circles", "--jobs", 2, "--json"
    )
    assert [result["verdict"] for result in results] == ["stuck", "stuck"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--against-hint"], "needs --player"),
        (["--think", "0"], "a whole number above 0"),
        (["--think", "65"], "from 1 to 64"),
        (["--think", "2", "--player", "my_bots:copycat"], "needs --against-hint"),
        (["--player", "my_bots"], "MODULE:FUNCTION"),
        (["--player", "no_bots:play"], "No module named"),
        (["--player", "my_bots:absent"], "has no function"),
        (["--player", "my_bots:cheats"], "move 1 of my_bots:cheats, 1-1, is illegal"),
        (["--player", "my_bots:babbles"], "not a Move"),
        (["--player", "my_bots:crashes"], "ZeroDivisionError: division by zero (my_bots.py, line 10)"),
    ],
)
def test_a_bad_option_of_autoplay_is_refused_with_the_cause(arguments, cause, bots, capsys):
    assert main(["autoplay", "--suits", "1", "--game", "1", *arguments]) == 2
    errors = capsys.readouterr().err
    assert cause in errors and errors.count("\n") == 1


@pytest.mark.parametrize("arguments", [["hint"], ["hint", "missing.txt"], ["autoplay", "--game", "1"]])
def test_bad_input_gets_one_line_and_status_2(arguments, capsys):
    assert main(arguments) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
