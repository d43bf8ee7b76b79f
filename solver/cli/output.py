"""This module prints results, as JSON for programs and as text for people."""

import argparse
import json
import textwrap
from collections.abc import Iterable, Mapping

from solver.cli.games import NamedGame
from spider import DEAL, Move

TEXT_WIDTH = 80


def print_json(game: NamedGame, **fields: object) -> None:
    """Print the game's identity and the fields as one line of JSON."""
    print(json.dumps({**game.identity, **fields}), flush=True)


def print_totals(
    arguments: argparse.Namespace, verdicts: Mapping[str, int], seconds: float, **fields: object
) -> None:
    """Print how many games got each verdict, for `--summary` or after several games as text."""
    games = sum(verdicts.values())
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.items() if count)
    text = f"{counted(games, 'game')} in {seconds:.2f} s: {tally}"
    if arguments.summary:
        totals = {"games": games, **verdicts, "seconds": round(seconds, 4), **fields}
        print(json.dumps(totals) if arguments.json else text)
    elif games > 1 and not arguments.json:
        print(f"\n{text}")


def line_as_text(moves: Iterable[Move]) -> str:
    """Return the moves as indented and wrapped text, in which each deal starts a new line."""
    stages = "".join(f"\n{move}" if move == DEAL else f" {move}" for move in moves).strip().splitlines()
    wrapper = textwrap.TextWrapper(TEXT_WIDTH, "  ", "  ", break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, stages))


def counted(count: int, noun: str) -> str:
    """Return a count with its noun, such as "1 move" or "1,200 moves"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
