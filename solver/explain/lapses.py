"""This module classifies a bad move by comparing it with a better plan, using only the visible cards."""

from collections.abc import Sequence

from solver.explain.effects import Effect, effects_of
from spider import DEAL, Move, Position
from spider.review import Lapse


def lapse_in(position: Position, played: Sequence[Move], better: Sequence[Move]) -> Lapse:
    """Return what was wrong with the first move of `played`, which continues up to the next new card."""
    if played[0] == DEAL:
        return Lapse.EARLY_DEAL
    made, planned = effects_of(position, played)[0], effects_of(position, better)[0]
    move = made[0]
    if not (move.onto or move.empties_column or _fills_gap_with(planned[:1], move)):
        return Lapse.GAP_SPENT
    if missed_suit_join(position, played[0], better):
        return Lapse.SUIT_PASSED
    turned, missed = column_turned(made), column_turned(planned)
    if missed is not None and missed != turned and not (move.turns_card and len(planned) > 1):
        return Lapse.CARD_UNTURNED
    return Lapse.HASTY_TURN if move.turns_card and len(planned) > 1 else Lapse.PLAN_CLOSED


def missed_suit_join(position: Position, move: Move, better: Sequence[Move]) -> Effect | None:
    """If the move joins two suits, return the plan's move that joins either card to its own suit."""
    made = Effect.of(position, move)
    if not made.onto or made.cards[0].continues(made.onto):
        return None
    for link in effects_of(position, better)[0]:
        shares_card = link.cards[0] == made.cards[0] or link.onto == made.onto
        if shares_card and link.onto and link.cards[0].continues(link.onto):
            return link
    return None


def column_turned(effects: Sequence[Effect]) -> int | None:
    """Return the first column in which the moves turn a card, if any."""
    return next((effect.move.source for effect in effects if effect.turns_card), None)


def _fills_gap_with(effects: Sequence[Effect], move: Effect) -> bool:
    """Return whether one of the effects puts the same cards as `move` into a gap."""
    return any(not effect.onto and effect.cards == move.cards for effect in effects)
