"""This module implements the `show` command, which prints positions and games as the others read them."""

import argparse
import io
import sys

from solver.cli.arguments import Commands, add_json
from solver.cli.games import add_games, chosen_games
from solver.cli.output import print_json


def register(commands: Commands) -> None:
    """Add the `show` command to the parser."""
    summary = "print a position, or a whole game"
    parser = commands.add_parser("show", help=summary, description=summary)
    add_games(parser, unknown_cards=True)
    parser.add_argument(
        "--export", action="store_true", help="print a game file: the start, moves, variations and comments"
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Print the position or the game file of each chosen game."""
    games = chosen_games(arguments)
    if arguments.export:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # A narrower encoding would garble the comments.
        field, texts = "game_file", ((game, str(file).rstrip()) for game, file in games.with_moves())
    else:
        field, texts = "position", ((game, str(game.sketch or game.position)) for game in games)
    for game, text in texts:
        if arguments.json:
            print_json(game, **{field: text})
        elif games.total == 1:
            print(text)
        else:
            print(f"# {game.title}\n{text}\n")
    return 0
