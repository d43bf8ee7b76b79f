"""Results, as JSON for programs and as text for people."""

import json
import textwrap
from collections.abc import Iterable

from solver.cli.games import Game
from spider import DEAL, Move

TEXT_WIDTH = 80


def print_json(game: Game, **fields: object) -> None:
    print(json.dumps({**game.identity, **fields}), flush=True)


def line_as_text(moves: Iterable[Move]) -> str:
    """The moves, indented and wrapped, with each deal starting a new line."""
    stages = "".join(f"\n{move}" if move == DEAL else f" {move}" for move in moves).strip().splitlines()
    wrapper = textwrap.TextWrapper(TEXT_WIDTH, "  ", "  ", break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, stages))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
