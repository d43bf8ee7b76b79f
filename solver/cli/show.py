"""This module implements the `show` command, which prints positions in the form that the others read."""

import argparse

from solver.cli.arguments import Commands, add_json
from solver.cli.games import add_games, chosen_games
from solver.cli.output import print_json


def register(commands: Commands) -> None:
    """Add the `show` command to the parser."""
    summary = "print a position"
    parser = commands.add_parser("show", help=summary, description=summary)
    add_games(parser, unknown_cards=True)
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Print the position of each chosen game."""
    games = chosen_games(arguments)
    for game in games:
        text = str(game.sketch or game.position)
        if arguments.json:
            print_json(game, position=text)
        elif games.total == 1:
            print(text)
        else:
            print(f"# {game.title}\n{text}\n")
    return 0
