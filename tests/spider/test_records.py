import pytest

from spider import DEAL
from spider.game import Game, Unproven
from spider.records import Entry, Outcome, Summary, score, summarize
from tools.scenes import banked_game, proof

PLAYING, ABANDONED, HELPED, WON = Outcome


def entries(*outcomes):
    return [Entry(str(when), 1, 1, outcome, when, 100, 100) for when, outcome in enumerate(outcomes)]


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
    summary = summarize(reversed(entries(*outcomes)))
    assert (summary.streak, summary.best_streak) == (streak, best)


def test_best_time_and_fewest_moves_are_separate_and_unaided():
    games = [
        Entry("a", 1, 1, WON, 1, 300, 90),
        Entry("b", 1, 2, WON, 2, 200, 140),
        Entry("c", 1, 3, HELPED, 3, 5, 80),
    ]
    assert summarize(games) == Summary(3, 3, 1, 2, 2, best_seconds=200, fewest_moves=90)


def test_an_attempt_only_moves_on():
    playing, abandoned, helped, won = entries(*Outcome)
    assert abandoned.supersedes(playing) and won.supersedes(abandoned)
    assert not playing.supersedes(abandoned)
    assert not won.supersedes(helped), "the first win stands"
    assert not any(entry.supersedes(entry) for entry in entries(*Outcome))


def test_no_game_exists_without_a_winning_line():
    with pytest.raises(Unproven):
        Game("a", 1, 1, proof(1, 1)[:-1])
    game = banked_game()
    with pytest.raises(Unproven):
        game.offer_proof([DEAL])
    assert game.proof == proof(1, 1)


def test_score():
    assert score(moves=120, runs=8) == 1180
