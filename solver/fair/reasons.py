"""Why a move is hinted. A reason is read off the plan, so it is always true of the move."""

from enum import StrEnum

from solver.fair.piles import BREAK, OWN_SUIT, Table, cards_on, steps
from spider import DEAL, Move


class Reason(StrEnum):
    """Each completes "this move …", but for the last two, which come with no move."""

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


def reason_for(table: Table, plan: tuple[Move, ...]) -> Reason:
    """What the plan's first move achieves, or failing that the first thing that it leads to."""
    ends_in_deal = plan[-1] == DEAL
    shifts = list(steps(table, plan[:-1] if ends_in_deal else plan))
    if not shifts:
        return Reason.DEALS
    first, *later = (_achievement(*shift) for shift in shifts)
    if first:
        return first
    if aim := next(filter(None, later), None):
        return _PREPARES[aim]
    source, target = table[plan[0].source], table[plan[0].target]
    if ends_in_deal and not target.cards:
        return Reason.FILLS_GAP
    if target.cards and source.footings[-plan[0].size] == BREAK:
        return Reason.ORDERS_CARDS
    return Reason.PREPARES_DEAL if ends_in_deal else Reason.UNTANGLES


def _achievement(before: Table, move: Move, table: Table) -> Reason | None:
    source, target = table[move.source], table[move.target]
    if cards_on(table) < cards_on(before):
        return Reason.FINISHES_RUN
    if source.is_turning:
        return Reason.TURNS_CARD
    if not source.cards:
        return Reason.EMPTIES_COLUMN
    joined = target.footings[-move.size] == OWN_SUIT
    return Reason.BUILDS_SUIT if joined and target.run > before[move.source].run else None
