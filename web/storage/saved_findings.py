"""This module reads and writes the `findings` field of a save."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from spider import Unreadable, format_moves, parse_moves
from spider.game.findings import MAX_EVALUATIONS, MAX_PROOFS, Evaluation, KnownWin, Line, SavedFindings
from spider.review import CHANCE_DIGITS, Lapse, Review, Step
from web.storage.documents import Document, Fields

_SCALE = 10**CHANCE_DIGITS

T = TypeVar("T")


@lru_cache(maxsize=1)  # A game is saved after every move, and its findings seldom change.
def write_findings(findings: SavedFindings) -> Fields:
    return {
        "wins": [{"moves": format_moves(moves), "line": format_moves(line)} for moves, line in findings.wins],
        "losses": [{"moves": format_moves(moves)} for moves in findings.losses],
        "reviews": list(map(_write_evaluation, findings.evaluations)),
    }


def read_findings(fields: Fields) -> SavedFindings:
    """Read the findings. One that is damaged is skipped, since a search can find it again."""
    return SavedFindings(
        _readable(fields.get("wins"), MAX_PROOFS, lambda win: KnownWin(_moves(win), _moves(win, "line"))),
        _readable(fields.get("losses"), MAX_PROOFS, _moves),
        _readable(fields.get("reviews"), MAX_EVALUATIONS, _read_evaluation),
    )


def findings_from_version_2(reviews: object) -> Fields:
    """Return the findings of a save of version 2, whose reviews each held their own turning point."""

    def moves_to(review: Document, name: str) -> Line:
        return _moves(review)[: review.integer(name, most=len(_moves(review)))]

    wins = _readable(
        reviews,
        MAX_EVALUATIONS,
        lambda review: KnownWin(moves_to(review, "last_winnable"), _moves(review, "line")),
    )
    losses = _readable(reviews, MAX_EVALUATIONS, lambda review: moves_to(review, "first_lost"))
    return write_findings(SavedFindings(wins, losses, _readable(reviews, MAX_EVALUATIONS, _read_evaluation)))


def _readable(items: object, limit: int, read: Callable[[Document], T]) -> tuple[T, ...]:
    values = []
    for item in items[:limit] if isinstance(items, list) else ():
        with suppress(Unreadable):
            values.append(read(Document(item)))
    return tuple(values)


def _moves(document: Document, name: str = "moves") -> Line:
    return parse_moves(document.text(name))


def _write_evaluation(evaluation: Evaluation) -> Fields:
    start, steps, _ = evaluation.review
    marks = evaluation.review.marked.items()
    return {
        "moves": format_moves(evaluation.review.moves),
        "start": round(start * _SCALE),
        "costs": [round(step.cost * _SCALE) for step in steps],
        "lucks": [round(step.luck * _SCALE) for step in steps],
        "marks": [
            {"number": n, "better": format_moves(step.better), "lapse": str(step.lapse)} for n, step in marks
        ],
        "wasted": [number for number, step in enumerate(steps, 1) if step.wasted],
        "effort": evaluation.effort,
    }


def _read_evaluation(document: Document) -> Evaluation:
    moves = _moves(document)
    costs, lucks = (_amounts(document, name, len(moves)) for name in ("costs", "lucks"))
    chance = start = document.integer("start", most=_SCALE)
    steps, wasted = [], document.items("wasted")
    for number, (move, cost, luck) in enumerate(zip(moves, costs, lucks, strict=True), 1):
        chance += luck - cost
        steps.append(Step(move, cost / _SCALE, luck / _SCALE, chance / _SCALE, wasted=number in wasted))
    document.require("lucks", all(0 <= step.chance <= 1 for step in steps))
    for mark in map(Document, document.items("marks")):
        index, lapse = mark.integer("number", 1, len(moves)) - 1, Lapse(mark.choice("lapse", list(Lapse)))
        steps[index] = steps[index]._replace(better=parse_moves(mark.text("better")), lapse=lapse)
    return Evaluation(Review(start / _SCALE, tuple(steps)), document.integer("effort"))


def _amounts(document: Document, name: str, count: int) -> list[int]:
    amounts = [item for item in document.items(name) if type(item) is int and abs(item) <= _SCALE]
    document.require(name, len(amounts) == count)
    return amounts
