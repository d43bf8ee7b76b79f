"""This module works out what a move is for, from the line that it starts and the visible cards."""

from collections.abc import Iterator, Sequence

from solver.explain.aims import Aim, Purpose
from solver.explain.effects import Effect, effects_of
from solver.explain.mentions import Mention
from spider import DEAL, Move, Position
from spider.position import COLUMNS

_AIMS_BY_PRIORITY = list(Aim)
MAX_MOVES_TO_FINISH = 8  # A run that is finished later than this explains less than a nearer gain.


def purpose_in(position: Position, line: Sequence[Move]) -> Purpose:
    """Return the purpose of a line's first move.

    What the move makes possible is preferred to what it does by itself, which the player can already see.
    """
    if not line:
        raise ValueError("a line of no moves has no purpose")
    effects, deals = effects_of(position, line)
    if not effects:
        return _purpose_of_deal(position)
    first, served = effects[0], list(_later_purposes(position, effects))
    own = _purpose_of_effect(position, first, moves=1)
    finishes = (
        _purpose_of_effect(position, each, n) for n, each in enumerate(effects, 1) if each.finishes_run
    )
    finish = next(finishes, None)
    if finish and finish.moves <= MAX_MOVES_TO_FINISH:
        return finish
    if served and not (own and _AIMS_BY_PRIORITY.index(own.aim) < _AIMS_BY_PRIORITY.index(served[0].aim)):
        return served[0]
    if own and own.aim is Aim.TURN_CARD:
        return _purpose_of_turn(position, first) or own
    if own and own.aim is Aim.EMPTY_COLUMN:
        return own
    if first.lengthens_run:
        return Purpose(Aim.LENGTHEN_RUN, first.run_made)
    if finish:
        return finish
    if deals and not first.onto and position.refusal(DEAL):
        return Purpose(Aim.FILL_GAP, column=first.move.target)
    return Purpose(Aim.UNCOVER, card=first.uncovered)


def _later_purposes(position: Position, effects: list[Effect]) -> Iterator[Purpose]:
    """Yield what later moves achieve by using the first move's cards, or what it uncovered."""
    first = effects[0]
    opened, built = {first.move.source}, {first.move.target}
    for moves, effect in enumerate(effects[1:], 2):
        source, target, _ = effect.move
        if source in opened or target in opened or target in built:
            opened.add(source)
            built.add(target)
            purpose = _purpose_of_effect(position, effect, moves)
            regains_gap = source == first.move.target and not first.onto
            if purpose and not (regains_gap and purpose.aim is Aim.EMPTY_COLUMN):
                yield purpose


def _purpose_of_effect(position: Position, effect: Effect, moves: int) -> Purpose | None:
    """Return the most important thing that one move achieves, if anything."""
    if effect.finishes_run:
        return Purpose(Aim.FINISH_RUN, effect.run_made, moves=moves)
    if effect.turns_card:
        return Purpose(Aim.TURN_CARD, effect.cards, column=effect.move.source, moves=moves)
    if effect.empties_column:
        return Purpose(Aim.EMPTY_COLUMN, effect.cards, column=effect.move.source, moves=moves)
    if effect.lengthens_run:
        return _purpose_of_link(Aim.JOIN_SUIT, position, effect, moves)
    return _purpose_of_link(Aim.PUT_IN_ORDER, position, effect, moves) if effect.mends_break else None


def _purpose_of_link(aim: Aim, position: Position, link: Effect, moves: int = 1) -> Purpose:
    """Return a purpose that concerns putting cards on another card."""
    return Purpose(aim, link.cards, link.onto, None, moves, *link.mentions(position))


def _purpose_of_turn(position: Position, turn: Effect) -> Purpose | None:
    """Return a purpose that says more than that the move turns a card, if there is one."""
    source = turn.move.source
    if turn.lengthens_run:
        return Purpose(Aim.TURN_AND_JOIN, turn.run_made, column=source)
    others = [column for index, column in enumerate(position.columns) if index != source]
    tops = [column.up[-1] for column in others if column.up]
    for index, column in enumerate(position.columns):
        run = column.up[-column.run :]
        if run and run[0].fits_on(turn.cards[-1]) and not any(map(run[0].fits_on, tops)):
            waiting = Mention.of(position, run[0], index)
            return Purpose(Aim.TURN_AND_MAKE_PLACE, run, turn.cards[-1], source, upper=waiting)
    if all(len(column.down) > len(turn.source.down) for column in others):
        return Purpose(Aim.TURN_NEAR_GAP, column=source)
    return None


def _purpose_of_deal(position: Position) -> Purpose:
    """Return the reason for dealing instead of making one of the available moves."""
    effects = [Effect.of(position, move) for move in position.legal_moves() if move != DEAL]
    links = [effect for effect in effects if effect.onto]
    # With fewer cards than columns, a row can be dealt onto empty columns, and these reasons do not hold.
    if position.cards_on_table < COLUMNS or any(link.turns_card or _is_free_join(link) for link in links):
        return Purpose(Aim.DEAL_NOW)
    for aim, passed_over in (
        (Aim.DEAL_KEEPING_COLUMN, [link for link in links if link.empties_column]),
        (Aim.DEAL_KEEPING_SUITS_APART, [link for link in links if link.mends_break]),
        (Aim.DEAL_KEEPING_RUN, [link for link in links if link.joins_suit]),
    ):
        if passed_over:
            return _purpose_of_link(aim, position, passed_over[0])
    return Purpose(Aim.DEAL_AT_LAST)


def _is_free_join(link: Effect) -> bool:
    """Return whether the move joins a whole run to its own suit without emptying a column."""
    return link.lengthens_run and link.move.size == link.source.run and not link.empties_column
