"""This module stores reviews inside their game's save, so that they are exported and evicted with it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from spider import Unreadable, format_moves, parse_moves
from spider.review import CHANCE_DIGITS, Lapse, Review, Step, TurningPoint
from web.storage.documents import Document, Fields
from web.storage.game_store import GameStore
from web.storage.saves import Save

MAX_REVIEWS = 3
_FIELD = "reviews"
_SCALE = 10**CHANCE_DIGITS


class StoredReview(NamedTuple):
    """A stored review remembers how hard its turning point was searched."""

    review: Review
    effort: int = 0  # spent on its turning point


class ReviewedGame(NamedTuple):
    """A reviewed game is a save and the review of its longest reviewed line."""

    save: Save
    review: Review  # of its longest reviewed line

    @property
    def own_steps(self) -> tuple[Step, ...]:
        """Return the steps that the player made, leaving out those that came with a link or an earlier
        attempt.
        """
        return self.review.steps[len(self.save.attempt.inherited_moves) :]

    @property
    def own_marks(self) -> list[int]:
        return [number for number in self.review.marked if number > len(self.save.attempt.inherited_moves)]


def stored_reviews(save: Save) -> Iterator[StoredReview]:
    """Yield the reviews in a save. One that cannot be read is skipped, since it can be made again."""
    entries = save.as_read.get(_FIELD)
    for record in entries[:MAX_REVIEWS] if isinstance(entries, list) else ():
        with suppress(Unreadable):
            yield _read(Document(record))


def save_review(games: GameStore, attempt: str, stored: StoredReview) -> None:
    """Store a review, in place of any of the same line or of the start of that line."""
    if save := games.find(attempt):
        line = stored.review.moves
        others = (old for old in stored_reviews(save) if old.review.moves != line[: len(old.review.steps)])
        entries = [*map(_fields, (stored, *others))][:MAX_REVIEWS]
        games.write(save._replace(as_read=save.as_read | {_FIELD: entries}))


def reviewed_games(saves: Iterable[Save]) -> list[ReviewedGame]:
    """Return the reviewed games that count in the records, the earliest first."""
    dated = {}
    for save in saves:
        if (record := save.record) and (reviews := [stored.review for stored in stored_reviews(save)]):
            dated[record.when, save.key] = ReviewedGame(save, max(reviews, key=lambda each: len(each.steps)))
    return [game for _, game in sorted(dated.items()) if game.own_steps]


def _fields(stored: StoredReview) -> Fields:
    start, steps, point = stored.review
    marks = stored.review.marked.items()
    return {
        "moves": format_moves(stored.review.moves),
        "start": round(start * _SCALE),
        "costs": [round(step.cost * _SCALE) for step in steps],
        "lucks": [round(step.luck * _SCALE) for step in steps],
        "marks": [
            {"number": n, "better": format_moves(step.better), "lapse": str(step.lapse)} for n, step in marks
        ],
        "wasted": [number for number, step in enumerate(steps, 1) if step.wasted],
        **point._asdict() | {"line": format_moves(point.line)},
        "effort": stored.effort,
    }


def _read(document: Document) -> StoredReview:
    moves = parse_moves(document.text("moves"))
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
    won, lost = (
        None if document.fields.get(name) is None else document.integer(name, most=len(moves))
        for name in ("last_winnable", "first_lost")
    )
    point = TurningPoint(won, parse_moves(document.text("line")), lost)
    return StoredReview(Review(start / _SCALE, tuple(steps), point), document.integer("effort"))


def _amounts(document: Document, name: str, count: int) -> list[int]:
    amounts = [item for item in document.items(name) if type(item) is int and abs(item) <= _SCALE]
    document.require(name, len(amounts) == count)
    return amounts
