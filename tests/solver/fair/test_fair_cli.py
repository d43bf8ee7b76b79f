import pytest

from solver.cli import main
from solver.fair import adviser, autoplay, hint, view_of
from spider import deal, parse_move, replay
from tests.helpers import dead_end


@pytest.fixture
def files(tmp_path):
    suits, number, moves = dead_end()
    (tmp_path / "live.txt").write_text(str(deal(4, 7)))
    (tmp_path / "dead.txt").write_text(str(replay(deal(suits, number), moves)))
    return str(tmp_path / "live.txt"), str(tmp_path / "dead.txt")


def test_hint_gives_one_object_for_each_file(run, files):
    move, reason = hint(view_of(deal(4, 7)))
    assert run("hint", *files, "--json") == [
        {"file": files[0], "move": str(move), "reason": reason.value},
        {"file": files[1], "move": None, "reason": "no useful move remains"},
    ]


def test_hint_gives_people_a_sentence(run, files):
    move, reason = hint(view_of(deal(4, 7)))
    assert run("hint", *files) == f"{files[0]}: {move} {reason}\n{files[1]}: no useful move remains\n"


def test_autoplay_follows_the_hint(run, monkeypatch):
    monkeypatch.setitem(adviser.PLAN_BUDGET, 1, 60)
    [result] = run("autoplay", "--suits", 1, "--game", 2, "--json")
    assert list(result) == ["suits", "game", "verdict", "moves", "seconds"]
    assert result["verdict"] == "won"
    assert list(map(parse_move, result["moves"])) == list(autoplay(deal(1, 2)))


def test_autoplay_reports_a_dead_end_as_stuck(run, files):
    assert run("autoplay", files[1], "--json")[0]["verdict"] == "stuck"
    text = run("autoplay", files[1], files[1])
    assert "stuck after 0 moves" in text
    assert "0 won (0.0%)" in text


@pytest.mark.parametrize("arguments", [["hint"], ["hint", "missing.txt"], ["autoplay", "--game", "1"]])
def test_bad_input_gets_one_line_and_status_2(arguments, capsys):
    assert main(arguments) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
