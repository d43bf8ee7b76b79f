import pytest

from solver.fair import Reason
from solver.proof import proves
from spider import DEAL, History, Move, deal, format_moves, parse_moves
from spider.game import Unproven
from tests.helpers import dead_end, run_of, table
from tools.scenes import proof
from web.model.guide import Guide
from web.model.jobs import Queue
from web.words.advice import REASONS

ENDGAME = table(run_of("S", 13, 3), "2S", "AS", filler="")


def test_the_guide_keeps_to_the_line_that_it_began():
    guide = Guide()
    guide.learn(ENDGAME, [Move(1, 0), Move(2, 0)])
    guide.learn(ENDGAME, [Move(2, 1), Move(1, 0, 2)])
    assert guide.line_from(ENDGAME) == [Move(1, 0), Move(2, 0)]


def test_the_guide_cuts_loops_and_joins_known_lines():
    guide, aside = Guide(), ENDGAME.play(Move(2, 5))
    guide.learn(ENDGAME, [Move(2, 4), Move(4, 2), Move(1, 0), Move(2, 0)])
    guide.learn(aside, [Move(5, 2), Move(2, 1), Move(1, 0, 2)])
    assert guide.line_from(aside) == [Move(5, 2), Move(1, 0), Move(2, 0)]


def test_the_guide_believes_no_line_unreplayed():
    with pytest.raises(Unproven):
        Guide().learn(ENDGAME, [Move(1, 0)])


def test_every_reason_for_a_shift_has_words():
    assert set(REASONS) == {reason.name for reason in Reason} - {"DEALS", "DEAD_END", "WON"}


def answers(queue):
    reports = []
    while queue:
        reports.append(queue.run_slice())
    return [report for report in reports if "progress" not in report]


def test_the_urgent_job_goes_first_and_a_failed_one_takes_no_other_with_it():
    queue, position = Queue(), str(deal(1, 1))
    queue.add(1, "solve", 0, {"position": position, "effort": 10**6})
    queue.add(2, "hint", 1, {"position": "nonsense"})
    queue.add(3, "hint", 2, {"position": position})
    queue.add(4, "hint", 3, {"position": position})
    queue.cancel(4)
    hint, failure, solved = answers(queue)
    assert (hint["job"], failure["job"], solved["job"]) == (3, 2, 1)
    assert "no position found" in failure["error"]
    assert proves(deal(1, 1), parse_moves(solved["answer"]["moves"]))


def test_rewinding_finds_a_late_winnable_position_before_a_dead_end():
    suits, number, moves = dead_end()
    history, queue = History(deal(suits, number), moves), Queue()
    queue.add(
        1,
        "rewind",
        0,
        {"position": str(history.positions[0]), "moves": format_moves(moves), "effort": 30_000},
    )
    answer = answers(queue)[0]["answer"]
    assert 0 < answer["index"] < len(moves)
    assert proves(history.positions[answer["index"]], parse_moves(answer["moves"]))


def test_rewinding_stays_put_where_a_win_is_still_there():
    queue, line = Queue(), proof(1, 1)
    played = line[: line.index(DEAL)]
    queue.add(1, "rewind", 0, {"position": str(deal(1, 1)), "moves": format_moves(played), "effort": 10**6})
    assert answers(queue)[0]["answer"]["index"] == len(played)
