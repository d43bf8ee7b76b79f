"""This module labels a hinted move with what its plan achieves. A `Purpose` gives more detail."""

from enum import StrEnum

from solver.explain.effects import Effect, effects_of
from solver.fair.engine.view import View
from spider import DEAL, Move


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
    FILLS_GAP = "fills an empty column so that a row can be dealt"
    ORDERS_CARDS = "puts cards in order"
    PREPARES_DEAL = "arranges the table for the next row"
    UNTANGLES = "rearranges the cards"
    DEALS = "deals a new row of cards"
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
    position = view.arranged(view.unseen)
    effects, deals = effects_of(position, plan)
    if not effects:
        return Reason.DEALS
    first, *later = map(_achievement, effects)
    if first:
        return first
    if aim := next(filter(None, later), None):
        return _PREPARES[aim]
    if deals and not effects[0].onto and position.refusal(DEAL):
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
