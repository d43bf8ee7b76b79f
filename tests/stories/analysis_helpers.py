"""These helpers make games and workers for the stories of the analysis board."""

from functools import cache
from itertools import count, islice

from solver.review import review
from spider import deal, format_moves
from spider.review import Lapse, Review, Step
from spider.verdict import Result, Verdict
from tests.stories.world import SILENCE
from tools.testing.casual import casual_game
from tools.testing.sample_games import banked_game
from web.ui.actions import Command, SetComment
from web.worker.protocol import (
    Candidate,
    Candidates,
    EvaluateMoves,
    FindCandidates,
    FindTurningPoint,
    Solve,
)

OPENING = 24  # moves


@cache
def flawed():
    """The number of a game whose casual opening has a marked move, and its review."""
    reviews = ((n, review(deal(2, n), casual_game(2, n)[:OPENING], effort=0)) for n in count(1))
    return next((number, found) for number, found in reviews if len(found.marked) > 1)


def flawed_game(**terms):
    number, found = flawed()
    return banked_game(2, number, format_moves(found.moves), **terms)


def giving_up(tab):
    return tab.do(Command.MENU, "Give up", "Give up")


def locating(tab, point):
    tab.worker.intercept = lambda ask: (
        point if isinstance(ask.question, FindTurningPoint) else None if ask.priority else SILENCE
    )
    return tab


def made_up_answer(ask):
    """Answer at once with legal but arbitrary moves, for a story that does not depend on their quality."""
    question = ask.question
    if not ask.priority:
        return SILENCE
    if isinstance(question, EvaluateMoves):
        position, steps = question[0], []
        for played, move in enumerate(question.moves):
            better = tuple(each for each in position.legal_moves() if each != move)[: played % 3 == 1]
            cost = 0.1 * len(better)
            steps.append(Step(move, cost, cost, 0.5, better, Lapse.OTHER if better else None))
            position = position.play(move)
        return Review(0.5, tuple(steps))
    if isinstance(question, FindCandidates):
        best = tuple(Candidate((move,), 0.5) for move in islice(question.position.legal_moves(), 3))
        return Candidates(best=best, work_factor=question.work_factor)
    if isinstance(question, FindTurningPoint):
        return question.known
    return Result(Verdict.UNKNOWN) if isinstance(question, Solve) else SILENCE


def answering_at_once(tab):
    tab.worker.intercept = made_up_answer
    return tab


def other_move(tab, skip=0):
    """Return a legal move that has not been made in the position on the table."""
    node = tab.shown.node
    made = [child.move for child in node.children]
    return [move for move in node.position.legal_moves() if move not in made][skip]


def comment(tab, text):
    return tab.do(Command.EDIT_COMMENT, SetComment(text))


def game_file(tab):
    return tab.do("Save or share", "Save the game").host.saved
