"""This command trains the hint from random weights, calibrates its chances, and writes the weights.

Run it again to resume after an interruption.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from solver.cli.arguments import Parser
from solver.cli.runner import run_command
from solver.fair.weights import HintWeights, file_name
from spider.cards import SUIT_COUNTS
from training.calibration import fitted_calibration
from training.pipeline import train
from training.playouts import Playouts
from training.recipes import FULL, SHORT, Recipe
from training.reveals import RevealSampler, with_shortfall_scale
from training.simulation import PlayerConfig
from training.workspace import DATA, DEFAULT_WORKSPACE, Workspace, digest, weights_in, write_atomically

FIRST_CALIBRATION_GAME = 500_001


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m training", description=__doc__)
    parser.add_argument("--short", action="store_true", help="take a few minutes, and write to the workspace")
    parser.add_argument("--calibrate", action="store_true", help="only refit the calibration")
    parser.add_argument("--seed", type=int, default=0, help="chooses the first weights and the games")
    parser.add_argument("--output", type=Path, help="the folder for the weights (default: solver/data)")
    parser.add_argument("--workspace", type=Path, default=DEFAULT_WORKSPACE, help="for checkpoints")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    recipe, seed = SHORT if arguments.short else FULL, arguments.seed % 2**32
    output = arguments.output or (arguments.workspace if arguments.short else DATA)
    workspace = Workspace(arguments.workspace)
    if arguments.calibrate:
        weights = weights_in(output)
    else:
        weights = train(recipe, seed, workspace)
        command = f"python -m training{' --short' * arguments.short} --seed {seed}"
        for suits, each in weights.items():
            each.origin |= {"suits": suits, "seed": seed, "command": command}
    # A game that runs out of suits is finished by the weights for fewer suits, so those are calibrated first.
    for suits in SUIT_COUNTS:
        _calibrate(suits, {each: weights[each] for each in SUIT_COUNTS if each <= suits}, recipe, workspace)
        write_atomically(path := output / file_name(suits), bytes(weights[suits]))
        print(f"wrote {path}", flush=True)
    return 0


def _calibrate(suits: int, weights: dict[int, HintWeights], recipe: Recipe, workspace: Workspace) -> None:
    """Fit the calibration of the weights for this suit count, in place."""
    playouts = Playouts(weights, PlayerConfig(), suits, FIRST_CALIBRATION_GAME, workspace)
    own = playouts.own_games(recipe.own_games[suits])
    casual = playouts.casual_games(recipe.casual_positions)
    weights[suits].calibration = fitted = fitted_calibration(list(own.values()), casual)
    sampler = RevealSampler(weights)
    numbers = range(FIRST_CALIBRATION_GAME, FIRST_CALIBRATION_GAME + recipe.reveal_games)
    name = f"reveals-{suits}-{digest(b''.join(map(bytes, weights.values())))}"
    games = workspace.cached_map(name, lambda number: sampler.reveals(suits, number), numbers)
    weights[suits].calibration = with_shortfall_scale(fitted, [reveal for game in games for reveal in game])
