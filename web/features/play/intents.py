"""This module works out what the player means by a tap, a key or a drop, without acting on it."""

from typing import NamedTuple

from spider import Move, Position, Refusal
from spider.carry import plan_carry
from spider.position import COLUMNS
from spider.targets import best_targets
from web.table.layout import Selection


class Play(NamedTuple):
    """The player means to make these moves. There are several when a run of mixed suits is carried."""

    moves: tuple[Move, ...]


class Hold(NamedTuple):
    """The player means to pick these cards up or, with None, to put down what is held."""

    selection: Selection | None


class Refuse(NamedTuple):
    """The player means something that the rules do not allow."""

    selection: Selection
    reason: Refusal


Intent = Play | Hold | Refuse


class IntentReader(NamedTuple):
    """The reader interprets input on one position, under the player's settings."""

    position: Position
    always_pick_up: bool = False
    carry_mixed: bool = False

    def lift_refusal(self, selection: Selection) -> Refusal | None:
        refusal = self.position.columns[selection.column].lift_refusal(selection.size)
        return None if refusal is Refusal.MIXED_SUITS and self.carry_mixed else refusal

    def targets(self, selection: Selection) -> list[int]:
        gaps = self.position.gaps
        # Gaps are all alike, and planning a carry is a search: ask about the first alone.
        to_gaps = gaps if gaps and isinstance(self.drop(selection, gaps[0]), Play) else []
        others = (target for target in range(COLUMNS) if target not in gaps)
        return [target for target in others if isinstance(self.drop(selection, target), Play)] + to_gaps

    def drop(self, selection: Selection, target: int) -> Play | Refuse:
        move = Move(selection.column, target, selection.size)
        plan = self.lift_refusal(selection) or plan_carry(self.position, move)
        return Refuse(selection, plan) if isinstance(plan, Refusal) else Play(plan)

    def pick_up(self, selection: Selection) -> Intent:
        if not selection.size:
            return Hold(None)
        refusal = self.lift_refusal(selection)
        return Refuse(selection, refusal) if refusal else Hold(selection)

    def send(self, selection: Selection) -> Intent:
        """Return the intent of sending these cards to their best place."""
        if not isinstance(intent := self.pick_up(selection), Hold) or not selection.size:
            return intent
        if targets := self._sensible(selection):
            return self.drop(selection, targets[0])
        if self.targets(selection):  # From gap to gap is no better place.
            return Hold(None)
        is_mixed = selection.size > self.position.columns[selection.column].run
        return Refuse(selection, Refusal.NO_ROOM if is_mixed else Refusal.NOWHERE_TO_GO)

    def _sensible(self, selection: Selection) -> list[int]:
        return best_targets(self.position, selection.column, selection.size, self.targets(selection))

    def tap(self, selection: Selection, held: Selection | None) -> Intent:
        if held == selection:
            return self.send(selection)
        if held:
            return (
                self.pick_up(selection)
                if held.column == selection.column
                else self.drop(held, selection.column)
            )
        intent = self.pick_up(selection)
        if intent != Hold(selection) or self.always_pick_up:
            return intent
        if not self.targets(selection) or len(self._sensible(selection)) == 1:
            return self.send(selection)
        return intent

    def choose(self, selection: Selection, held: Selection | None) -> Intent:
        """Interpret Enter or a digit.

        A key never moves cards by surprise, and drops as much of a held run as fits.
        """
        if not held:
            return self.pick_up(selection)
        if held.column == selection.column:
            return self.send(held)
        tails = (
            self.drop(Selection(held.column, size), selection.column) for size in range(held.size, 0, -1)
        )
        return next((tail for tail in tails if isinstance(tail, Play)), self.drop(held, selection.column))
