"""This module labels a hinted move with what its plan achieves. A `Purpose` gives more detail."""

from enum import StrEnum

from solver.explain.effects import Effect, effects_of
from solver.fair.engine.view import View
from spider import Move


class Reason(StrEnum):
    """A reason completes the sentence "This move …", except for the last two, which come with no move."""

    FINISHES_RUN = "finishes a run"
    TURNS_CARD = "turns a card over"
    EMPTIES_COLUMN = "empties a column"
    BUILDS_SUIT = "builds a longer run in one suit"
    PREPARES_RUN = "prepares to finish a run"
    PREPARES_TURN = "prepares to turn a card over"
    PREPARES_EMPTY = "prepares to empty a column"
    PREPARES_SUIT = "prepares to build a longer run in one suit"
    FILLS_GAP = "fills a gap so that the stock can deal"
    ORDERS_CARDS = "puts cards in order"
    PREPARES_DEAL = "arranges the table for the next row"
    UNTANGLES = "helps to untangle the table"
    DEALS = "brings new cards, as nothing else is worth playing"
    DEAD_END = "no useful move remains"
    WON = "the game is won"


_PREPARES = {
    Reason.FINISHES_RUN: Reason.PREPARES_RUN,
    Reason.TURNS_CARD: Reason.PREPARES_TURN,
    Reason.EMPTIES_COLUMN: Reason.PREPARES_EMPTY,
    Reason.BUILDS_SUIT: Reason.PREPARES_SUIT,
}


def reason_for(view: View, plan: tuple[Move, ...]) -> Reason:
    """Return what the plan's first move achieves, or else the first achievement that it leads to."""
    effects, deals = effects_of(view.arranged(view.unseen), plan)
    if not effects:
        return Reason.DEALS
    first, *later = map(_achievement, effects)
    if first:
        return first
    if aim := next(filter(None, later), None):
        return _PREPARES[aim]
    if deals and not effects[0].onto:
        return Reason.FILLS_GAP
    if effects[0].mends_break:
        return Reason.ORDERS_CARDS
    return Reason.PREPARES_DEAL if deals else Reason.UNTANGLES


def _achievement(effect: Effect) -> Reason | None:
    if effect.finishes_run:
        return Reason.FINISHES_RUN
    if effect.turns_card:
        return Reason.TURNS_CARD
    if effect.empties_column:
        return Reason.EMPTIES_COLUMN
    return Reason.BUILDS_SUIT if effect.lengthens_run else None
