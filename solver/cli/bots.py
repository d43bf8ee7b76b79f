"""This module runs a user's bot, which is a function from a view to a move, for `autoplay --player`."""

import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from traceback import extract_tb

from solver.fair import View, view_of
from spider import Move, Position, Unreadable
from spider.errors import quoted

MAX_MOVES = 2000  # a bot that plays this many moves counts as stuck


def parse_bot(name: str) -> str:
    """Check that MODULE:FUNCTION names a bot, and return the name, which can be sent to other processes."""
    _bot_named(name)
    return name


def bot_moves(name: str, position: Position) -> Iterator[Move]:
    """Yield the bot's moves until the game is won, no move is legal, or the bot returns None."""
    bot = _bot_named(name)
    for number in range(1, MAX_MOVES + 1):
        if position.is_won or not any(position.legal_moves()):
            return
        try:
            move = bot(view_of(position))
        except Exception as error:
            raise Unreadable(f"at move {number}, {name} raised {_one_line(error)}") from None
        if move is None:
            return
        if not isinstance(move, Move) or not all(isinstance(part, int) for part in move):
            raise Unreadable(f"at move {number}, {name} gave {quoted(repr(move))}, which is not a Move")
        if refusal := position.refusal(move):
            raise Unreadable(f"move {number} of {name}, {move}, is illegal: {refusal}")
        yield move
        position = position.play(move)


def _bot_named(name: str) -> Callable[[View], object]:
    module, _, function = name.partition(":")
    if not (module and function):
        raise Unreadable(f"expected MODULE:FUNCTION, not {quoted(name)}")
    if str(Path.cwd()) not in sys.path:  # as it is under `python -m`, but not under an installed command
        sys.path.append(str(Path.cwd()))
    try:
        bot: object = getattr(import_module(module), function, None)
    except Exception as error:
        raise Unreadable(f"importing {quoted(module)} raised {_one_line(error)}") from None
    if not callable(bot):
        raise Unreadable(f"{quoted(module)} has no function {quoted(function)}")
    return bot


def _one_line(error: Exception) -> str:
    frame = extract_tb(error.__traceback__)[-1]
    place = "" if frame.filename.startswith("<") else f" ({Path(frame.filename).name}, line {frame.lineno})"
    return " ".join(f"{type(error).__name__}: {error}{place}".split())
