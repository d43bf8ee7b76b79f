"""This command measures the hint's win rate and calibration in the simulator.

Run it again to resume after an interruption.
"""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from solver.cli.advice import add_think
from solver.cli.arguments import Parser, option, parse_count
from solver.cli.runner import run_command
from solver.fair.weights import HintWeights
from solver.win_rates import Z, rate_as_text
from spider import deal, parse_suits, replay
from training.means import mean_as_text
from training.playouts import FIFTHS, Playouts, fifth_of
from training.reveals import RevealSampler
from training.simulation import PlayerConfig, Playout
from training.workers import WORKERS
from training.workspace import DATA, DEFAULT_WORKSPACE, Workspace, weights_in


def main(argv: Sequence[str] | None = None) -> int:
    parser, count = Parser(prog="python -m training.report", description=__doc__), option(parse_count)
    parser.add_argument("--suits", type=option(parse_suits), required=True, help="1, 2 or 4")
    parser.add_argument("--games", type=count, default=1000, help="play games 1 to this")
    parser.add_argument(
        "--calibration", type=count, metavar="GAMES", help="also check the chance, on games 1 to this"
    )
    parser.add_argument(
        "--casual", type=count, default=600, help="and on this many casual positions in each fifth"
    )
    parser.add_argument("--watched", type=count, default=50, help="and on the luck of this many casual games")
    parser.add_argument("--weights", type=Path, default=DATA, help="their folder (default: solver/data)")
    parser.add_argument("--workspace", type=Path, default=DEFAULT_WORKSPACE, help="for checkpoints")
    add_think(parser)
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    suits, weights = arguments.suits, weights_in(arguments.weights)
    config = PlayerConfig(work_factor=arguments.think)
    playouts = Playouts(weights, config, suits, 1, Workspace(arguments.workspace))
    _print_win_rate(suits, playouts, arguments.games)
    if not arguments.calibration:
        return 0
    own = list(playouts.own_games(arguments.calibration).values())
    print(f"At every move of {len(own):,} games:", *calibration_table(own, weights), sep="\n  ", flush=True)
    casual = playouts.casual_games(arguments.casual)
    print("From casual positions:", *calibration_table(casual, weights), sep="\n  ", flush=True)
    games = WORKERS.map(partial(RevealSampler(weights).reveals, suits), range(1, arguments.watched + 1))
    luck = [sum(each.luck(weights[suits].calibration) for each in game) for game in games]
    print(f"Luck in a casual game, over {len(luck):,}: {mean_as_text(luck)} points")
    return 0


def _print_win_rate(suits: int, playouts: Playouts, count: int) -> None:
    """Print the share of games won, according to the rules engine, and the same with luck removed."""
    games = playouts.own_games(count)
    won = {number: replay(deal(suits, number), game.moves).is_won for number, game in games.items()}
    lengths = [len(game.records) for number, game in games.items() if won[number]]
    print(f"Won {len(lengths):,} of {count:,}: {rate_as_text(len(lengths), count)}")
    print(f"Median moves in a win: {median(lengths or [0]):.0f}", flush=True)
    adjusted = [is_won - luck for is_won, luck in zip(won.values(), playouts.luck(games), strict=True)]
    print(f"With luck removed: {mean_as_text(adjusted)}%", flush=True)


def calibration_table(games: Sequence[Playout], weights: Mapping[int, HintWeights]) -> Iterator[str]:
    """Yield a row of text for each fifth of the range, comparing the predicted chance with the share won.

    A game's moves share one result, so the error is estimated over games rather than moves.
    """
    counts, predicted = np.zeros((2, len(games), FIFTHS))
    for index, game in enumerate(games):
        for value, _, rows_left, face_down, suits in game.records.tolist():
            chance = weights[suits].calibration.chance(value, rows_left, face_down)
            counts[index, fifth_of(chance)] += 1
            predicted[index, fifth_of(chance)] += chance
    won = counts * np.array([[game.won] for game in games])
    for fifth, total in enumerate(counts.sum(axis=0)):
        title = f"{fifth / FIFTHS:.0%} to {(fifth + 1) / FIFTHS:.0%}"
        if not total:
            yield f"{title}: never said"
            continue
        error = Z * np.linalg.norm(won[:, fifth] - predicted[:, fifth]) / total
        rates = f"said {predicted[:, fifth].sum() / total:.1%}, won {won[:, fifth].sum() / total:.1%}"
        yield f"{title}: {rates} ± {error:.1%}, in {np.count_nonzero(counts[:, fifth]):,} games"


if __name__ == "__main__":
    sys.exit(main())
