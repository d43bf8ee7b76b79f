"""This command measures the shipped hint's win rate and calibration in the simulator."""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from solver.cli.advice import add_think
from solver.cli.arguments import Parser, option, parse_count
from solver.cli.runner import run_command
from solver.fair.weights import weights_for
from solver.win_rates import rate_as_text
from spider import deal, parse_suits, replay
from training.calibration import casual_position
from training.reveals import RevealSampler
from training.simulation import PlayerConfig, Playout, Simulator, shipped_weights
from training.workers import WORKERS

FIFTHS = 5


def main(argv: Sequence[str] | None = None) -> int:
    parser, count = Parser(prog="python -m training.report", description=__doc__), option(parse_count)
    parser.add_argument("--suits", type=option(parse_suits), required=True, help="1, 2 or 4")
    parser.add_argument("--games", type=count, default=1000, help="play games 1 to this")
    parser.add_argument(
        "--casual", type=count, default=1000, help="also play from this many casual positions"
    )
    parser.add_argument("--watched", type=count, default=100, help="sum the luck of this many casual games")
    parser.add_argument("--lines", type=Path, help="write the games here, as `autoplay --json` would")
    add_think(parser)
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    suits = arguments.suits
    weights = shipped_weights()
    simulator = Simulator(weights, PlayerConfig(work_factor=arguments.think))
    own, lines = zip(
        *WORKERS.map(partial(_play_game, simulator, suits), range(1, arguments.games + 1)), strict=True
    )
    if arguments.lines:
        arguments.lines.write_text("".join(json.dumps(line) + "\n" for line in lines))
    lengths = [len(game.records) for game, line in zip(own, lines, strict=True) if line["verdict"] == "won"]
    print(f"Won {len(lengths):,} of {len(own):,}: {rate_as_text(len(lengths), len(own))}")
    print(f"Median moves in a win: {median(lengths or [0]):.0f}")
    print("At every move of those games:", *calibration_table(own), sep="\n  ", flush=True)
    starts = map(partial(casual_position, suits), range(1, arguments.casual + 1))
    casual = list(WORKERS.map(simulator.play, starts))
    firsts = [game._replace(records=game.records[:1]) for game in casual]
    print(f"From {len(casual):,} casual positions:", *calibration_table(firsts), sep="\n  ", flush=True)
    games = WORKERS.map(partial(RevealSampler(weights).reveals, suits), range(1, arguments.watched + 1))
    luck = np.array([100 * sum(each.luck(weights[suits].calibration) for each in game) for game in games])
    error = 1.96 * luck.std() / len(luck) ** 0.5
    print(f"Luck in a casual game, over {len(luck):,}: {luck.mean():+.1f} ± {error:.1f} points")
    return 0


def _play_game(simulator: Simulator, suits: int, number: int) -> tuple[Playout, dict[str, object]]:
    """Play a game, and return it with its record for `--lines`. The verdict comes from the rules engine."""
    started = time.thread_time()
    game = simulator.play(deal(suits, number))
    seconds = round(time.thread_time() - started, 4)
    verdict = "won" if replay(deal(suits, number), game.moves).is_won else "stuck"
    moves = [str(move) for move in game.moves]
    return game, {"suits": suits, "game": number, "verdict": verdict, "moves": moves, "seconds": seconds}


def calibration_table(games: Sequence[Playout]) -> Iterator[str]:
    """Yield a row of text for each fifth of the range, comparing the predicted chance with the share won.

    A game's moves share one result, so the error is estimated over games rather than moves.
    """
    counts, predicted = np.zeros((2, len(games), FIFTHS))
    for index, game in enumerate(games):
        for value, _, rows_left, face_down, suits in game.records.tolist():
            chance = weights_for(suits).calibration.chance(value, rows_left, face_down)
            fifth = min(int(chance * FIFTHS), FIFTHS - 1)
            counts[index, fifth] += 1
            predicted[index, fifth] += chance
    won = counts * np.array([[game.won] for game in games])
    for fifth, total in enumerate(counts.sum(axis=0)):
        title = f"{fifth / FIFTHS:.0%} to {(fifth + 1) / FIFTHS:.0%}"
        if not total:
            yield f"{title}: never said"
            continue
        error = 1.96 * np.linalg.norm(won[:, fifth] - predicted[:, fifth]) / total
        rates = f"said {predicted[:, fifth].sum() / total:.1%}, won {won[:, fifth].sum() / total:.1%}"
        yield f"{title}: {rates} ± {error:.1%}, in {np.count_nonzero(counts[:, fifth]):,} games"


if __name__ == "__main__":
    sys.exit(main())
