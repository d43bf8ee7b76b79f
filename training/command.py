"""This command trains the hint from random weights, and writes those that beat the present ones.

Run it again to resume after an interruption.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from solver.cli.arguments import Parser
from solver.cli.runner import run_command
from solver.fair.weights import HintWeights, InvalidWeights, file_name, read_weights
from solver.win_rates import PairedComparison, rate_as_text
from spider import deal
from spider.cards import SUIT_COUNTS
from training.calibration import casual_position, fitted_calibration
from training.pipeline import train
from training.recipes import FULL, SHORT, Recipe
from training.reveals import RevealSampler, with_shortfall_scale
from training.simulation import PlayerConfig, Playout, Simulator
from training.trainer import Trainer
from training.workspace import Workspace, digest, write_atomically

ROOT = Path(__file__).parents[1]
FIRST_VALIDATION_GAME = 500_001
# A comparison stops after one of these game counts if p is below this level.
EARLY_STOPS, EARLY_STOP_LEVEL = (40, 3000), 1e-3


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m training", description=__doc__)
    parser.add_argument("--short", action="store_true", help="take a few minutes, and write to the workspace")
    parser.add_argument("--calibrate", action="store_true", help="only refit the calibration")
    parser.add_argument("--seed", type=int, default=0, help="chooses the first weights and the games")
    parser.add_argument("--output", type=Path, help="the folder for the weights (default: solver/data)")
    parser.add_argument("--workspace", type=Path, default=ROOT / "build/training", help="for checkpoints")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    recipe, seed = SHORT if arguments.short else FULL, arguments.seed % 2**32
    output = arguments.output or (arguments.workspace if arguments.short else ROOT / "solver/data")
    command = f"python -m training{' --short' * arguments.short} --seed {seed}"
    workspace = Workspace(arguments.workspace)
    if arguments.calibrate:
        _recalibrate(output, recipe, workspace)
        return 0
    trained = train(recipe, seed, workspace)
    # A game that runs out of suits is finished by the weights for fewer suits, so those are chosen first.
    chosen: dict[int, HintWeights] = {}
    for suits in SUIT_COUNTS:
        path, challenger = output / file_name(suits), trained[suits]
        challenger.origin |= {"suits": suits, "seed": seed, "command": command}
        incumbent = _weights_in(path) or Trainer(seed).weights()
        is_better = _is_improvement(
            suits, {**chosen, suits: challenger}, {**chosen, suits: incumbent}, recipe, workspace
        )
        if is_better:
            _calibrate(suits, {**chosen, suits: challenger}, recipe, workspace)
            write_atomically(path, bytes(challenger))
        print(
            f"  wrote {path}" if is_better else "  not shown to be better, so nothing was written", flush=True
        )
        chosen[suits] = challenger if is_better else incumbent
    return 0


def _recalibrate(folder: Path, recipe: Recipe, workspace: Workspace) -> None:
    """Refit the calibration of each weights file in the folder."""
    chosen: dict[int, HintWeights] = {}
    for suits in SUIT_COUNTS:
        path = folder / file_name(suits)
        chosen[suits] = read_weights(path.read_bytes())
        _calibrate(suits, chosen, recipe, workspace)
        write_atomically(path, bytes(chosen[suits]))
        print(f"wrote {path}", flush=True)


def _is_improvement(
    suits: int, new: dict[int, HintWeights], old: dict[int, HintWeights], recipe: Recipe, workspace: Workspace
) -> bool:
    """Play both sets of weights on the same games, and return whether the new win significantly more."""
    for games in (*(stop for stop in EARLY_STOPS if stop < recipe.validation_games), recipe.validation_games):
        new_wins, old_wins = (
            [game.won for game in _playouts(suits, each, games, workspace)] for each in (new, old)
        )
        comparison = PairedComparison.of(new_wins, old_wins)
        if comparison.p_value < EARLY_STOP_LEVEL:
            break
    print(f"{games:,} {suits}-suit games, at the shipped budget:")
    print(f"  the new weights win {rate_as_text(sum(new_wins), games)}")
    print(f"  the old weights win {rate_as_text(sum(old_wins), games)}")
    print(f"  the new {comparison}", flush=True)
    return comparison.first_is_better


def _calibrate(suits: int, weights: dict[int, HintWeights], recipe: Recipe, workspace: Workspace) -> None:
    """Fit the calibration of the weights for this suit count, in place."""
    own = _playouts(suits, weights, recipe.calibration_games, workspace)
    casual = _playouts(suits, weights, recipe.calibration_games, workspace, is_casual=True)
    weights[suits].calibration = fitted = fitted_calibration(own, casual)
    sampler = RevealSampler(weights)
    numbers = range(FIRST_VALIDATION_GAME, FIRST_VALIDATION_GAME + recipe.reveal_games)
    name = f"reveals-{suits}-{digest(b''.join(map(bytes, weights.values())))}"
    games = workspace.cached_map(name, lambda number: sampler.reveals(suits, number), numbers)
    weights[suits].calibration = with_shortfall_scale(fitted, [reveal for game in games for reveal in game])


def _playouts(
    suits: int, weights: dict[int, HintWeights], games: int, workspace: Workspace, is_casual: bool = False
) -> list[Playout]:
    """Play the validation games with these weights, reusing any results saved in the workspace."""
    simulator, start_of = Simulator(weights, PlayerConfig()), casual_position if is_casual else deal
    budgets = repr([PlayerConfig().budgets_for(each) for each in weights]).encode()
    player = b"".join(each.numbers for each in weights.values()) + budgets
    name = f"{start_of.__name__}-{suits}-{digest(player)}"
    numbers = range(FIRST_VALIDATION_GAME, FIRST_VALIDATION_GAME + games)
    return workspace.cached_map(name, lambda number: simulator.play(start_of(suits, number)), numbers)


def _weights_in(path: Path) -> HintWeights | None:
    try:
        return read_weights(path.read_bytes())
    except (FileNotFoundError, InvalidWeights):
        return None
