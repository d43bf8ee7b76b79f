"""This module says what was wrong with a move by comparing it with a better plan, using only visible cards.

It gives a reason only where the rules bear it out. Otherwise the lapse is `OTHER`, which claims nothing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from solver.explain.effects import Effect, Tracker, effects_of
from solver.explain.mentions import Mention
from spider import DEAL, Move, Position
from spider.review import Lapse


class Fault(NamedTuple):
    """A fault is a lapse, together with the facts that a sentence about it states."""

    lapse: Lapse
    # SUIT_PASSED: the two cards of one suit that the better plan joins
    upper: Mention | None = None
    lower: Mention | None = None
    # CARD_UNTURNED and HASTY_TURN: the columns in which each line turns over a card, if it does
    better_column: int | None = None
    played_column: int | None = None
    moves_first: int = 0  # HASTY_TURN: how many moves the better plan makes before it turns over that card


def fault_in(position: Position, played: Sequence[Move], better: Sequence[Move]) -> Fault:
    """Return what was wrong with the first move of `played`. Moves after the next new card are ignored."""
    if played[0] == DEAL:
        return Fault(Lapse.EARLY_DEAL)
    made, planned = effects_of(position, played)[0], effects_of(position, better)[0]
    move = made[0]
    same_cards = [effect for effect in planned if effect.origin == move.origin]
    if not (move.onto or move.empties_column) and all(effect.onto for effect in same_cards):
        return Fault(Lapse.GAP_SPENT)
    if link := _missed_suit_join(made, planned):
        return Fault(Lapse.SUIT_PASSED, *link.mentions(position))
    missed, turned = _columns_turned(planned), _columns_turned(made)
    is_blocked = _blocks(position, move.move, planned)
    # While the plan can still be played, it is a later move that misses its card.
    if missed and not set(missed) & set(turned) and (is_blocked or _columns_turned([move])):
        return Fault(Lapse.CARD_UNTURNED, better_column=missed[0], played_column=next(iter(turned), None))
    if move.turns_card and (column := move.move.source) in missed and len(planned) > 1:
        return Fault(Lapse.HASTY_TURN, None, None, column, column, len(planned) - 1)
    # If the plan makes the same move later, then only the order differs.
    is_in_plan = any(effect.onto == move.onto for effect in same_cards)
    back = Move(move.move.target, move.move.source, move.move.size)
    if is_blocked and not is_in_plan and position.play(move.move).refusal(back):
        return Fault(Lapse.PLAN_CLOSED)
    return Fault(Lapse.OTHER)


def _missed_suit_join(made: Sequence[Effect], planned: Sequence[Effect]) -> Effect | None:
    """If the first move mixes suits, return the plan's move that joins either of its cards to its own suit.

    There is none if the player went on to join that card to its suit after all.
    """
    move = made[0]
    if not move.onto or move.joins_suit:
        return None

    def joins(effects: Sequence[Effect]) -> list[Effect]:
        return [
            effect
            for effect in effects
            if effect.joins_suit and (effect.origin == move.origin or effect.onto_origin == move.onto_origin)
        ]

    return None if joins(made) else next(iter(joins(planned)), None)


def _columns_turned(effects: Sequence[Effect]) -> list[int]:
    """Return the columns in which the last move turns over a card, by leaving it or by finishing a run."""
    if not effects:
        return []
    last = effects[-1]
    clears_target = last.finishes_run and last.target.down and last.target.run == len(last.target.up)
    return [last.move.source] * last.turns_card + [last.move.target] * bool(clears_target)


def _blocks(position: Position, move: Move, planned: Sequence[Effect]) -> bool:
    """Return whether the move is known to stop the plan's cards from going where they would.

    The plan follows its cards, so it is not blocked just because one of them is now in another column.
    Nothing is known once a card has been turned over or a run has left the table.
    """
    tracker = Tracker(position)

    def play_changes_the_cards(step: Move) -> bool:
        effect = tracker.play(step)
        return effect.turns_card or effect.finishes_run

    if play_changes_the_cards(move):
        return False
    for effect in planned:
        now, (source, row) = tracker.position, tracker.find(effect.origin)
        if effect.onto_origin:
            target, onto_row = tracker.find(effect.onto_origin)
            if (target, onto_row + 1) == (source, row):
                continue
            if onto_row + 1 < len(now.columns[target].up):
                return True
        elif not (row or now.columns[source].down):
            continue  # The cards have a column to themselves already.
        elif now.gaps:
            target = now.gaps[0]
        else:
            return True
        step = Move(source, target, len(now.columns[source].up) - row)
        if now.refusal(step):
            return True
        if play_changes_the_cards(step):
            break
    return False
