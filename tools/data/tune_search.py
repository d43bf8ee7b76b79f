"""This command tunes the beam search's weights: `python -m tools.data.tune_search quick --suits 4`.

Each step plays one game twice, with the weights perturbed in opposite directions, and moves them towards the
better side (SPSA). It starts from solver/beam/weights.py, and prints the line to put there.
"""

import argparse
import sys
from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from solver.beam.search import BeamConfig, beam_search
from solver.beam.weights import QUICK, SHORT, STEPS, Weights
from solver.cli.arguments import Parser, option, parse_count
from solver.cli.batch import collector_paused
from solver.cli.progress import Progress
from solver.cli.runner import run_command
from spider import Position, deal, parse_suits

# Both lie far above every game that is banked or benchmarked.
FIRST_TRAINING_GAME = 1_000_001
FIRST_CHECKING_GAME = 500_001

PERTURBATION = 1.5  # in steps; see weights.STEPS
LEARNING_RATE = 0.015  # the share of a perturbation that is applied after a typical difference
AVERAGED_SHARE = 0.5  # the answer is the mean of the weights over this last part of the run


class Goal(NamedTuple):
    """A goal defines the loss to minimise, in moves, for a beam of one width."""

    width: int
    failure: int  # the length charged when there is no win
    time_cost: float  # charged for every `width` positions examined


GOALS = {
    "quick": {1: Goal(2, 200, 0.25), 2: Goal(4, 250, 0.25), 4: Goal(10, 300, 0.25)},
    "short": {1: Goal(10, 110, 0), 2: Goal(20, 125, 0), 4: Goal(40, 175, 0)},
}
CURRENT = {"quick": QUICK, "short": SHORT}


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.data.tune_search", description=__doc__)
    parser.add_argument("goal", choices=GOALS, help="to win soon, or to win in few moves")
    parser.add_argument("--suits", type=option(parse_suits), required=True, help="1, 2 or 4")
    parser.add_argument("--games", type=option(parse_count), default=4000, help="games to learn from")
    parser.add_argument("--check", type=option(parse_count), default=400, help="other games to compare on")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    suits, goal = arguments.suits, GOALS[arguments.goal][arguments.suits]
    before = CURRENT[arguments.goal][suits]
    with Progress(arguments.games) as progress:
        numbers = progress.count(range(FIRST_TRAINING_GAME, FIRST_TRAINING_GAME + arguments.games))
        after = tune(before, goal, (deal(suits, number) for number in numbers))
    unseen = [deal(suits, FIRST_CHECKING_GAME + index) for index in range(arguments.check)]
    for name, weights in ("before", before), ("after", after):
        print(f"{name}: mean loss {fmean(loss(position, weights, goal) for position in unseen):.1f}")
    print(f"    {suits}: Weights{tuple(after)},")
    return 0


def tune(start: Weights, goal: Goal, positions: Iterable[Position]) -> Weights:
    """Return the weights after one tuning step on each position."""
    random = Random(0)
    values: list[float] = list(start)
    history, squares = [], 0.0
    for played, position in enumerate(positions, 1):
        perturbation = [PERTURBATION * step * (2 * random.random() - 1) for step in STEPS]
        up, down = (loss(position, _rounded(_shifted(values, perturbation, side)), goal) for side in (1, -1))
        squares += (down - up) ** 2
        if squares:
            values = _shifted(values, perturbation, LEARNING_RATE * (down - up) / sqrt(squares / played))
        history.append(values)
    recent = history[int(len(history) * (1 - AVERAGED_SHARE)) :]
    return _rounded([fsum(column) / len(recent) for column in zip(*recent, strict=True)])


@collector_paused()
def loss(position: Position, weights: Weights, goal: Goal) -> float:
    """Run one beam search, and return the length of its win plus a charge for its time."""
    search, examined = beam_search(position, BeamConfig(weights, goal.width)), 0
    try:
        while True:
            examined += next(search)
    except StopIteration as finished:
        moves = min(len(finished.value.line), goal.failure) if finished.value.won else goal.failure
    return moves + goal.time_cost * examined / goal.width


def _shifted(values: list[float], perturbation: list[float], share: float) -> list[float]:
    return [value + share * shift for value, shift in zip(values, perturbation, strict=True)]


def _rounded(values: list[float]) -> Weights:
    weights = Weights(*map(round, values))
    return weights._replace(move=max(weights.move, 1))


if __name__ == "__main__":
    sys.exit(main())
