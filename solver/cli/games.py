"""This module turns a command's arguments into games, which are numbered games or come from files."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from solver.cli.arguments import option, parse_pysol_ranges, parse_ranges
from spider import (
    MAX_POSITION_BYTES,
    Move,
    Position,
    Sketch,
    Unreadable,
    deal,
    parse_suits,
    replay,
)
from spider.errors import ParseProblem
from spider.formats.game_file import GameFile
from spider.formats.problems import FormatProblem
from spider.formats.programs import pysol
from spider.formats.reading import read_game
from spider.formats.written_moves import WrittenMove, complete_moves, parse_written_moves
from spider.game.start import Start

_MOVE_FAULTS: dict[object, str] = {
    ParseProblem.ILLEGAL_MOVE: "move {count}, {move}, is illegal: {reason}",
    FormatProblem.MOVE_SHOWS_UNKNOWN: "move {count}, {move}, turns up a card that is unknown",
}
_RULES_NOTE = "This is by our rules. {program} also allows a deal while a column is empty."


class NamedGame(NamedTuple):
    """A named game is a position with the names that identify it in the output."""

    position: Position
    title: str  # its name for people
    identity: dict[str, int | str]  # its name in JSON: suits and game, or file
    sketch: Sketch | None = None  # if any card is unknown; `position` is then just one arrangement
    rules_note: str = ""  # what to say beside a verdict, if the game came from a program with other rules


class Games:
    """This iterable holds a command's games.

    Files are read at once, so that a bad one stops the command before any output. Numbered games are dealt as
    they are needed.
    """

    def __init__(
        self,
        files: Sequence[str] = (),
        suits: int = 4,
        ranges: Sequence[range] = (),
        moves: Sequence[WrittenMove] = (),
        pysol_ranges: Sequence[tuple[str, range]] = (),
        unknown_cards: bool = False,
    ) -> None:
        self._files = [_read(name, unknown_cards) for name in files]
        self._from_files = [_after(_line(game, file.moves, moves), game) for game, file in self._files]
        self._moves = moves
        self._suits = suits
        self._ranges = ranges
        self._pysol_ranges = pysol_ranges
        every_range = (*ranges, *(numbers for _, numbers in pysol_ranges))
        self.total = len(files) + sum(numbers.stop - numbers.start for numbers in every_range)

    def __iter__(self) -> Iterator[NamedGame]:
        yield from self._from_files
        for game in self._deals():
            yield _after(_line(game, (), self._moves), game)

    def with_moves(self) -> Iterator[tuple[NamedGame, GameFile]]:
        """Yield each game at its start, and its moves. The main line ends with those of `--moves`."""
        for game, file in chain(self._files, ((game, _file_of(game)) for game in self._deals())):
            file.tree.set_main_line(file.tree.add_line(_line(game, file.moves, self._moves)))
            yield game, file

    def _deals(self) -> Iterator[NamedGame]:
        suits = self._suits
        of_suits = f"{suits} suit{'s' if suits > 1 else ''}"
        for numbers in self._ranges:
            for number in numbers:
                title = f"Game {number}, {of_suits}"
                yield NamedGame(deal(suits, number), title, {"suits": suits, "game": number})
        for prefix, numbers in self._pysol_ranges:
            for name in (f"{prefix}{number}" for number in numbers):
                title = f"PySolFC game {name}, {of_suits}"
                yield NamedGame(pysol.deal(suits, name), title, {"suits": suits, "pysol": name})


def add_games(
    parser: argparse.ArgumentParser, unknown_cards: bool = False, moves_are: str = "start after these moves"
) -> None:
    """Add the options that select games. `unknown_cards` says whether the command accepts unknown cards."""
    parser.set_defaults(unknown_cards=unknown_cards)
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="a position, a game file or a save; - is standard input"
    )
    parser.add_argument("--suits", type=option(parse_suits), metavar="N", help="1, 2 or 4")
    numbering = parser.add_mutually_exclusive_group()
    numbering.add_argument(
        "--game", type=option(parse_ranges), metavar="NUMBERS", help="such as 7, 1-100 or 3,8,20-29"
    )
    numbering.add_argument(
        "--pysol", type=option(parse_pysol_ranges), metavar="NUMBERS", help="the same, in PySolFC's numbering"
    )
    parser.add_argument(
        "--moves",
        type=option(parse_written_moves),
        default=(),
        metavar="LINE",
        help=f"{moves_are}, such as 3-7,1-2x3,deal",
    )


def chosen_games(arguments: argparse.Namespace) -> Games:
    """Return the games that the options of `add_games` select."""
    numbering = "--pysol" if arguments.pysol else "--game"
    if arguments.files:
        if arguments.game or arguments.pysol or arguments.suits:
            raise Unreadable(f"give either position files, or --suits and {numbering}, not both")
        return Games(files=arguments.files, moves=arguments.moves, unknown_cards=arguments.unknown_cards)
    if not (arguments.game or arguments.pysol):
        raise Unreadable("name a game, as in --suits 4 --game 7, or a position file")
    if not arguments.suits:
        raise Unreadable(f"{numbering} needs --suits 1, 2 or 4")
    return Games((), arguments.suits, arguments.game or (), arguments.moves, arguments.pysol or ())


def _line(game: NamedGame, played: Sequence[Move], written: Sequence[WrittenMove]) -> list[Move]:
    """Return a file's moves and then the written ones, or raise `Unreadable` if one of those is faulty."""
    position = replay(game.sketch.position if game.sketch else game.position, played)
    try:
        return [*played, *complete_moves(position, written, len(played))]
    except Unreadable as error:
        cause = _MOVE_FAULTS[error.code].format(**error.arguments) if error.code in _MOVE_FAULTS else error
        raise Unreadable(f"{game.title}: {cause}") from None


def _after(moves: Sequence[Move], game: NamedGame) -> NamedGame:
    if not moves:
        return game
    sketch = game.sketch.after(moves) if game.sketch else None
    position = sketch.arranged() if sketch else replay(game.position, moves)
    return game._replace(position=position, title=f"{game.title}, after move {len(moves):,}", sketch=sketch)


def _file_of(game: NamedGame) -> GameFile:
    match game.identity:
        case {"suits": int(suits), "game": int(number)}:
            return GameFile.without_moves(Start.numbered(suits, number))
    return GameFile.without_moves(Start.entered(game.position))


def _read(name: str, unknown_cards: bool) -> tuple[NamedGame, GameFile]:
    """Read a game's start and its moves from a file, or from standard input if the name is `-`."""
    title = "standard input" if name == "-" else name if name.isprintable() and name else repr(name)
    if name == "-" and not sys.stdin:
        raise Unreadable("standard input is closed")
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            # One byte more than the limit is enough to refuse a file of any size.
            game_file = read_game(file.read(MAX_POSITION_BYTES + 1))
        start = game_file.start
        if not (start.is_known or unknown_cards):
            raise Unreadable(ParseProblem.HAS_UNKNOWN)
        if omission := game_file.omission:
            fault = (
                "deals over an empty column, which our rules forbid"
                if omission.deals_onto_gap
                else "is not one that our rules allow"
            )
            print(
                f"note: {title}: move {omission.moves} {fault}, so the game starts after it", file=sys.stderr
            )
        sketch = None if start.is_known else start.given
        note = _RULES_NOTE.format(program=start.origin) if start.has_other_rules else ""
        return NamedGame(start.position, title, {"file": name}, sketch, note), game_file
    except OSError as error:
        raise Unreadable(f"{title}: {(error.strerror or 'cannot be read').lower()}") from None
    except ValueError as error:
        raise Unreadable(f"{title}: {error}") from None
