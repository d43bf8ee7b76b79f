"""This module finds a line's unnecessary moves: loops, and cards moved twice where once would do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from spider import DEAL, History, IllegalMove, Move, Position, replay

MAX_DETOUR = 24  # the most moves that a detour may span


class _IndexedMove(NamedTuple):
    """This is a move that remembers its index in the original line."""

    line_index: int  # of the move in the whole line
    move: Move


def wasted_moves(history: History) -> set[int]:
    """Return the indexes of the moves that the line can do without and still reach its last position."""
    return set(range(len(history.moves))) - {index for index, _ in without_detours(history)}


def without_detours(history: History) -> Iterator[tuple[int, Move]]:
    """Yield the moves of a line with no detours to the same end, each with its index in the original line."""
    rest = [_IndexedMove(*pair) for pair in enumerate(history.moves)]
    position = history.positions[0]
    while rest:
        if shortcut := next(_shortcuts(position, rest[:MAX_DETOUR]), None):
            length, shorter = shortcut
            rest[:length] = shorter
        else:
            yield (needed := rest.pop(0))
            position = position.play(needed.move)


def _shortcuts(position: Position, line: Sequence[_IndexedMove]) -> Iterator[tuple[int, list[_IndexedMove]]]:
    """Yield each way to shorten the start of the line, as the number of moves to replace and their
    replacement.
    """
    first, reached = line[0].move, position
    for length, (line_index, move) in enumerate(line, 1):
        if move == DEAL:
            return
        reached = reached.play(move)
        if reached == position:
            yield length, []
        if length > 1 and (move.source, move.size) == (first.target, first.size):
            between, direct = (
                list(line[1 : length - 1]),
                _IndexedMove(line_index, first._replace(target=move.target)),
            )
            for shorter in (between, [direct, *between], [*between, direct]):
                with suppress(IllegalMove):
                    if replay(position, (each.move for each in shorter)) == reached:
                        yield length, shorter
