"""Trains the hint from nothing, compares it with the present one, calibrates it, and writes its weights.

An interrupted run goes on where it stopped.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from solver.cli import run_politely
from solver.cli.arguments import Parser
from solver.fair.rates import Pairing, rate_as_text
from solver.fair.weights import ForeignWeights, HintWeights, file_name, read_weights
from spider import deal
from spider.cards import SUIT_COUNTS
from training.calibration import casual_position, fitted_calibration
from training.course import train
from training.curriculum import FULL, SHORT, Recipe
from training.reveals import Onlooker, with_real_share
from training.school import School
from training.simulation import Manner, Playout, Simulator
from training.workspace import Workspace, digest, write_whole

ROOT = Path(__file__).parents[1]
FIRST_CHECKING_GAME = 500_001
EARLY_LOOKS, BEYOND_DOUBT = (40, 3000), 1e-3  # a comparison stops after so many games, if p is below this


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m training", description=__doc__)
    parser.add_argument("--short", action="store_true", help="take a few minutes, and write to the workspace")
    parser.add_argument("--calibrate", action="store_true", help="keep the weights, and fit only the chance")
    parser.add_argument("--seed", type=int, default=0, help="chooses the first weights and the games")
    parser.add_argument("--output", type=Path, help="the folder for the weights (default: solver/data)")
    parser.add_argument("--workspace", type=Path, default=ROOT / "build/training", help="for unfinished work")
    return run_politely(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    recipe, seed = SHORT if arguments.short else FULL, arguments.seed % 2**32
    output = arguments.output or (arguments.workspace if arguments.short else ROOT / "solver/data")
    command = f"python -m training{' --short' * arguments.short} --seed {seed}"
    workspace = Workspace(arguments.workspace)
    if arguments.calibrate:
        _recalibrate(output, recipe, workspace)
        return 0
    trained = train(recipe, seed, workspace)
    # A game whose suits run out is finished by the weights for fewer suits, so those are settled first.
    settled: dict[int, HintWeights] = {}
    for suits in SUIT_COUNTS:
        path, challenger = output / file_name(suits), trained[suits]
        challenger.origin |= {"suits": suits, "seed": seed, "command": command}
        holder = _weights_in(path) or School(seed).weights()
        is_better = _contest(
            suits, {**settled, suits: challenger}, {**settled, suits: holder}, recipe, workspace
        )
        if is_better:
            _calibrate(suits, {**settled, suits: challenger}, recipe, workspace)
            write_whole(path, bytes(challenger))
        print(
            f"  wrote {path}" if is_better else "  not shown to be better, so nothing was written", flush=True
        )
        settled[suits] = challenger if is_better else holder
    return 0


def _recalibrate(folder: Path, recipe: Recipe, workspace: Workspace) -> None:
    settled: dict[int, HintWeights] = {}
    for suits in SUIT_COUNTS:
        path = folder / file_name(suits)
        settled[suits] = read_weights(path.read_bytes())
        _calibrate(suits, settled, recipe, workspace)
        write_whole(path, bytes(settled[suits]))
        print(f"wrote {path}", flush=True)


def _contest(
    suits: int, new: dict[int, HintWeights], old: dict[int, HintWeights], recipe: Recipe, workspace: Workspace
) -> bool:
    for games in (*(look for look in EARLY_LOOKS if look < recipe.checking_games), recipe.checking_games):
        new_wins, old_wins = (
            [game.won for game in _playouts(suits, each, games, workspace)] for each in (new, old)
        )
        pairing = Pairing.of(new_wins, old_wins)
        if pairing.p_value < BEYOND_DOUBT:
            break
    print(f"{games:,} {suits}-suit games, at the shipped budget:")
    print(f"  the new weights win {rate_as_text(sum(new_wins), games)}")
    print(f"  the old weights win {rate_as_text(sum(old_wins), games)}")
    print(f"  the new {pairing}", flush=True)
    return pairing.first_is_better


def _calibrate(suits: int, weights: dict[int, HintWeights], recipe: Recipe, workspace: Workspace) -> None:
    own = _playouts(suits, weights, recipe.calibration_games, workspace)
    casual = _playouts(suits, weights, recipe.calibration_games, workspace, is_casual=True)
    weights[suits].calibration = lines = fitted_calibration(own, casual)
    onlooker, numbers = (
        Onlooker(weights),
        range(FIRST_CHECKING_GAME, FIRST_CHECKING_GAME + recipe.watched_games),
    )
    name = f"reveals-{suits}-{digest(b''.join(map(bytes, weights.values())))}"
    games = workspace.mapped(name, lambda number: onlooker.reveals(suits, number), numbers)
    weights[suits].calibration = with_real_share(lines, [reveal for game in games for reveal in game])


def _playouts(
    suits: int, weights: dict[int, HintWeights], games: int, workspace: Workspace, is_casual: bool = False
) -> list[Playout]:
    simulator, start_of = Simulator(weights, Manner()), casual_position if is_casual else deal
    budgets = repr([Manner().budgets_for(each) for each in weights]).encode()
    player = b"".join(each.numbers for each in weights.values()) + budgets
    name = f"{start_of.__name__}-{suits}-{digest(player)}"
    numbers = range(FIRST_CHECKING_GAME, FIRST_CHECKING_GAME + games)
    return workspace.mapped(name, lambda number: simulator.play(start_of(suits, number)), numbers)


def _weights_in(path: Path) -> HintWeights | None:
    try:
        return read_weights(path.read_bytes())
    except (FileNotFoundError, ForeignWeights):
        return None
