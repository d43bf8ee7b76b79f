"""These tests check the statistics that are computed from records."""

from functools import reduce

import pytest

from spider.game.records import Outcome, Record, Totals, score

PLAYING, ABANDONED, HELPED, WON = Outcome


def summarize(entries):
    return reduce(Totals.after, entries, Totals())


def entries(*outcomes):
    return [Record(str(when), 1, 1, outcome, when, 100, 100) for when, outcome in enumerate(outcomes)]


@pytest.mark.parametrize(
    ("outcomes", "streak", "best"),
    [
        ([WON, WON, ABANDONED, WON], 1, 2),
        ([WON, HELPED, WON], 2, 2),
        ([WON, PLAYING], 1, 1),
        ([WON, ABANDONED, HELPED], 0, 1),
    ],
)
def test_streaks(outcomes, streak, best):
    summary = summarize(entries(*outcomes))
    assert (summary.streak, summary.best_streak) == (streak, best)


def test_best_time_and_fewest_moves_are_separate_and_unaided():
    games = [
        Record("a", 1, 1, WON, 1, 300, 90),
        Record("b", 1, 2, WON, 2, 200, 140),
        Record("c", 1, 3, HELPED, 3, 5, 80),
    ]
    assert summarize(games) == Totals(3, 3, 1, 2, 2, best_seconds=200, fewest_moves=90, over_par=230)


def test_an_attempt_only_moves_on():
    playing, abandoned, helped, won = entries(*Outcome)
    assert abandoned.supersedes(playing) and won.supersedes(abandoned)
    assert not playing.supersedes(abandoned)
    assert not won.supersedes(helped), "the first win stands"
    assert not any(entry.supersedes(entry) for entry in entries(*Outcome))


def test_score():
    assert score(moves=120, runs=8) == 1180
