"""This module reads moves as people write them, such as `3>7`, `3 7` and `cg`, and infers missing counts."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spider.errors import ParseProblem, Unreadable, quoted
from spider.formats.problems import FormatProblem
from spider.moves import DEAL, Move
from spider.position import COLUMNS, RUN_LENGTH, Position

# These patterns are for `re.VERBOSE | re.IGNORECASE`. A game file's grammar is built on them.
SKIPPED = r"""[\s,;"\ufeff\u200b\x1a]++ | \#[^\n]*+ | (?:move[ ])?[0-9]++(?:\.++|[:)])"""
MOVE = r"""
    (?: (?P<deal> deal | draw | stock | d(?![ ]?[-–>→]) )
      | (?P<source> \d\d? ) (?: (?P<dash> [-‐‑–—−－] )
                           | [ \t]*+ (?: [-–—=]*+> | [-–→] | to ) [ \t]*+ | [ \t]++ )
        (?P<target> \d\d? )
      | (?P<source_letter> [a-j] ) (?: [ ]? (?: -?> | [-–→] ) [ ]? )? (?P<target_letter> [a-j] )
    ) (?: [ ]?[x×*ｘ][ ]? (?P<size> \d\d? ) | [ ]?\( (?P<bracketed_size> \d\d? ) (?:[ ]cards?)? \) )?
    (?! [^\s,;"\ufeff\u200b\x1a\#(){}.] )  \.?
"""
_WORD = re.compile(rf"{SKIPPED} | (?P<move> {MOVE} | [^\s,;]++ )", re.VERBOSE | re.IGNORECASE)


class WrittenMove(NamedTuple):
    """A written move may not say how many cards it takes."""

    move: Move  # of one card, if it does not
    has_count: bool = True
    has_dash: bool = True  # as in our own `3-7`, which takes one card wherever it can

    @classmethod
    def of(cls, found: re.Match[str], text: str, first_column: int = 1) -> "WrittenMove":
        """Return the move in a match of `MOVE`, or raise `Unreadable` to say that `text` is not a move."""
        size = found["size"] or found["bracketed_size"]
        if found["deal"] and not size:
            return cls(DEAL, has_count=False)
        if found["source_letter"]:
            ends = [ord(found[name].lower()) - ord("a") for name in ("source_letter", "target_letter")]
        else:
            ends = [int(found[name] or -1) - first_column for name in ("source", "target")]
        if not (all(0 <= end < COLUMNS for end in ends) and 1 <= int(size or 1) <= RUN_LENGTH):
            raise Unreadable(ParseProblem.NOT_A_MOVE, text=quoted(text))
        return cls(Move(ends[0], ends[1], int(size or 1)), bool(size), bool(found["dash"]))


def parse_written_moves(text: str) -> list[WrittenMove]:
    """Read moves, which may be numbered, without playing them."""
    return [WrittenMove.of(found, found["move"]) for found in _WORD.finditer(text) if found["move"]]


class CountInference:
    """This object finds how many cards each move of one text takes.

    Only a move to an empty column can have several legal counts. There, `3-7` takes one card, unless the text
    shows that its writer leaves every count out.
    """

    def __init__(self, moves: Iterable[WrittenMove]) -> None:
        self._gives_counts = any(written.has_count for written in moves)
        self._omits_counts = False
        self._doubt: Unreadable | None = None

    def complete(self, written: WrittenMove, position: Position, number: int) -> Move:
        """Return the move with its count, or raise `Unreadable` if it is illegal or its count is in doubt."""
        move = written.move
        if not written.has_count and move != DEAL:
            sizes = range(1, position.columns[move.source].run + 1)
            legal = [size for size in sizes if not position.refusal(move._replace(size=size))]
            if len(legal) == 1:
                move = move._replace(size=legal[0])
                self._omits_counts |= move.size > 1 and not self._gives_counts
            elif legal:
                doubt = Unreadable(FormatProblem.COUNT_UNCLEAR, count=number, move=move, most=legal[-1])
                if not written.has_dash:
                    raise doubt
                self._doubt = self._doubt or doubt
        if self._doubt and self._omits_counts:
            raise self._doubt
        if reason := position.refusal(move):
            raise Unreadable(ParseProblem.ILLEGAL_MOVE, count=number, move=move, reason=reason)
        return move


def complete_moves(position: Position, moves: Sequence[WrittenMove], played: int = 0) -> tuple[Move, ...]:
    """Return the moves with their counts, or raise `Unreadable`. `played` moves have led to the position."""
    inference, line = CountInference(moves), []
    for number, written in enumerate(moves, played + 1):
        line.append(move := inference.complete(written, position, number))
        position = position.play(move)
        if position.shows_unknown:
            raise Unreadable(FormatProblem.MOVE_SHOWS_UNKNOWN, count=number, move=move)
    return tuple(line)
