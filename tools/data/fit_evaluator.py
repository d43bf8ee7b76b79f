"""This command fits the weights of the wide beams: `python -m tools.data.fit_evaluator --suits 2`.

It takes groups of positions that compete in a beam, and plays each on to the next deal with a narrow beam.
Least squares then makes the costs within a group differ as those results do. It starts from weights of zero,
and rewrites solver/shorten/weights.py.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from textwrap import fill
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.cli.arguments import Parser, option, parse_count
from solver.cli.progress import Progress
from solver.cli.runner import run_command
from solver.codes import encode
from solver.effort import Search, run_out
from solver.shorten.beam import Layers, Limits, Stage, first_layers
from solver.shorten.evaluator import MOVE, Costs, Evaluator
from solver.shorten.features import FEATURES, run_features, top_features
from solver.shorten.nodes import Node
from solver.shorten.outlook import Outlook, outlooks_for
from solver.shorten.weights import WEIGHTS
from solver.shorten.wide import TUNINGS
from spider import Position, deal, parse_suits
from tools.data.tune_search import FIRST_TRAINING_GAME

WEIGHTS_FILE = Path(__file__).parents[2] / "solver/shorten/weights.py"

WIDTH, PLAY_ON_WIDTH = 50, 10
PLAY_ON_MARGIN, MAX_MOVES = 3 * MOVE, 250
GROUP_SIZE = 6
STAGES = 4  # with 0, 1, 2, and 3 or more rows left
GAMES_PER_STEP = 200  # The results depend on the next stage's weights, so the fit has to be repeated.
DECAY = 0.8  # of the earlier steps' evidence, at each step. One step's games alone give noisy weights.
RIDGE = 200  # how strongly a step holds each weight where it is, in positions
MAX_ERROR = 4 * MOVE  # A larger one is usually a narrow beam's bad luck.

# A last stage that fails is charged a fixed cost, and another for each run left. These are by suit count.
FAILURE_COSTS = {1: (300, 40), 2: (300, 40), 4: (600, 140)}

Weights = Sequence[Sequence[int]]  # by rows left, then feature
Floats = NDArray[np.float64]


class Group(NamedTuple):
    """A group holds the features of competing positions and the errors of their costs, less the means."""

    rows_left: int
    features: Floats
    errors: Floats


class RecordingStage(Stage):
    """This stage keeps each of its layers."""

    def __init__(self, evaluator: Evaluator, limits: Limits) -> None:
        super().__init__(evaluator, limits)
        self.layers: list[list[tuple[int, Node]]] = []  # each node with the number of moves that led to it

    def advance(self, layer: list[Node], starts: list[Node], moves: int) -> Search[list[Node]]:
        layer = yield from super().advance(layer, starts, moves)
        self.layers.append([(moves, node) for node in layer])
        return layer


class Fit:
    """A fit improves the weights for one suit count by recursive least squares."""

    def __init__(self, suits: int, weights: Weights) -> None:
        self._suits = suits
        self._random = Random(0)
        self._exact = np.array(weights, float)  # Late steps change a weight by less than its rounding.
        self._products = np.zeros((STAGES, FEATURES, FEATURES))

    @property
    def weights(self) -> Weights:
        """Return the weights so far, rounded to integers."""
        return [[round(weight) for weight in row] for row in self._exact]

    def step(self, positions: Iterable[Position]) -> None:
        """Learn from games that start at these positions."""
        costs = Costs(self.weights, MOVE, guide={})
        self._products *= DECAY
        sums = np.zeros((STAGES, FEATURES, 1))
        for position in positions:
            for rows_left, features, errors in _groups(position, self._suits, costs, self._random):
                stage = min(rows_left, STAGES - 1)
                self._products[stage] += features.T @ features
                sums[stage, :, 0] += features.T @ errors
        self._exact += np.linalg.solve(self._products + RIDGE * np.eye(FEATURES), sums)[:, :, 0]


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.data.fit_evaluator", description=__doc__)
    parser.add_argument("--suits", type=option(parse_suits), required=True, help="1, 2 or 4")
    parser.add_argument("--games", type=option(parse_count), default=4000, help="games to learn from")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="the file to write")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    suits = arguments.suits
    fit = Fit(suits, [[0] * FEATURES] * STAGES)
    numbers = range(FIRST_TRAINING_GAME, FIRST_TRAINING_GAME + arguments.games)
    with Progress(arguments.games) as progress:
        for start in range(0, len(numbers), GAMES_PER_STEP):
            games = progress.count(numbers[start : start + GAMES_PER_STEP])
            fit.step(deal(suits, number) for number in games)
    arguments.output.write_text(source_of({**WEIGHTS, suits: fit.weights}))
    return 0


def source_of(weights: Mapping[int, Weights]) -> str:
    """Return the text of solver/shorten/weights.py for these weights by suit count."""
    lines = [
        '"""This module holds the weights of `features`. `python -m tools.data.fit_evaluator` writes it."""',
        "",
        "# These are hundredths of a move, by suit count, then rows left, then feature.",
        "# fmt: off",
        "WEIGHTS = {",
    ]
    for suits, rows in weights.items():
        lines.append(f"    {suits}: [")
        lines += [
            fill(f"{list(row)},", 110, initial_indent=" " * 8, subsequent_indent=" " * 9) for row in rows
        ]
        lines.append("    ],")
    return "\n".join([*lines, "}", "# fmt: on", ""])


def _groups(position: Position, suits: int, costs: Costs, random: Random) -> Iterator[Group]:
    """Search one game, and yield two groups from each stage: one of its starts, and one from a layer."""
    limits = Limits(WIDTH, TUNINGS[suits].margin, TUNINGS[suits].splits_runs, MAX_MOVES)
    play_on_limits = limits._replace(width=PLAY_ON_WIDTH, margin=PLAY_ON_MARGIN)
    evaluators = [Evaluator(outlook, costs) for outlook in outlooks_for(encode(position.stock))]
    starts = first_layers(position, evaluators[-1])
    while starts:
        evaluator = evaluators.pop()
        following = evaluators[-1] if evaluators else None
        stage = RecordingStage(evaluator, limits)
        first = [(moves, node) for moves, nodes in starts.items() for node in nodes]
        first.sort(key=lambda start: start[1].cost)
        starts = _search(stage, starts, following)
        for rivals in first[:WIDTH], random.choice(stage.layers):
            results = {
                node: _play_on(RecordingStage(evaluator, play_on_limits), {moves: [node]}, following, suits)
                for moves, node in random.sample(rivals, min(GROUP_SIZE, len(rivals)))
            }
            errors = {node: result - node.cost for node, result in results.items() if result is not None}
            if len(errors) > 1:
                yield _group(errors, evaluator.outlook)


def _search(stage: Stage, starts: Layers, following: Evaluator | None) -> Layers:
    """Search a stage, and return the next one's starts, if there is a next one."""
    if following:
        return run_out(stage.deal(starts, following))
    run_out(stage.finish(starts))
    return {}


def _play_on(stage: RecordingStage, start: Layers, following: Evaluator | None, suits: int) -> int | None:
    """Return the lowest cost after the next deal, or None if there is none, or the cost of the last stage."""
    dealt = _search(stage, start, following)
    if following:
        return min((node.cost for nodes in dealt.values() for node in nodes), default=None)
    fixed, each = FAILURE_COSTS[suits]
    return min(
        moves * MOVE + (fixed + node.joins_left * (MOVE + each) if node.joins_left else 0)
        for layer in stage.layers
        for moves, node in layer
    )


def _group(errors: Mapping[Node, int], outlook: Outlook) -> Group:
    features = np.array([_count_features(node, outlook) for node in errors], dtype=np.float64)
    values = np.array(list(errors.values()), dtype=np.float64)
    clipped = np.clip(values - values.mean(), -MAX_ERROR, MAX_ERROR)
    return Group(outlook.rows_left, features - features.mean(axis=0), clipped)


def _count_features(node: Node, outlook: Outlook) -> NDArray[np.intp]:
    features = []
    for pile in node.piles:
        features += top_features(pile, outlook)
        for run in pile.runs():
            features += run_features(run, outlook)
    return np.bincount(features, minlength=FEATURES)


if __name__ == "__main__":
    sys.exit(main())
