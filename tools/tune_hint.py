"""Tunes the fair hint's judge by self-play: `python -m tools.tune_hint --suits 4`.

Each round plays some games with the weights as they stand, and learns from them. At the end the old and
the new weights play the same unseen games, and the new ones are written only if they do better.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from solver.cli import run_politely
from solver.cli.arguments import Parser, add_jobs, option, parse_count
from solver.cli.batch import batch
from solver.fair.network import Network, network_for
from spider import deal, parse_suits
from tools.learning import Learner, lessons, reward
from tools.self_play import Record, self_play

WEIGHTS_FOLDER = Path(__file__).parent.parent / "solver/fair/weights"
WEIGHTS_HEADING = "Learned by self-play; tools/tune_hint.py rewrites this file."

# Both lie far above every game that is banked or benchmarked.
TRAINING_GAMES = range(1_000_001, 2**31)
FIRST_CHECKING_GAME = 500_001

# Trained weights need only small steps. The rate falls to nothing over a run, which averages out luck.
RATE, RATE_FROM_SCRATCH = 0.0003, 0.003
PASSES = 3  # over each round's lessons; playing costs far more than learning


def main(argv: Sequence[str] | None = None) -> int:
    count = option(parse_count)
    parser = Parser(prog="python -m tools.tune_hint", description=__doc__)
    parser.add_argument("--suits", type=option(parse_suits), required=True, help="1, 2 or 4")
    parser.add_argument("--rounds", type=count, default=100, help="rounds of play and learning")
    parser.add_argument("--games", type=count, default=500, help="games in each round")
    parser.add_argument("--check", type=count, default=4000, help="other games to compare on")
    parser.add_argument("--budget", type=count, default=150, help="tables to search for each plan")
    parser.add_argument("--seed", type=int, default=0, help="chooses the games")
    parser.add_argument("--from-scratch", action="store_true", help="start from random weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FOLDER, help="the folder for the weights")
    add_jobs(parser, default="all")
    return run_politely(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    arguments.output.mkdir(parents=True, exist_ok=True)
    random = Random(arguments.seed)
    path = arguments.output / f"suits_{arguments.suits}.py"
    learner = Learner.untrained(random) if arguments.from_scratch else Learner(network_for(arguments.suits))
    # Weights from scratch must beat the trained ones before they may replace them.
    before = network_for(arguments.suits) if path.exists() else learner.network()
    for done in range(arguments.rounds):
        records = _play(learner.network(), random.sample(TRAINING_GAMES, arguments.games), arguments)
        _report(f"round {done + 1}", records)
        rate = (RATE_FROM_SCRATCH if arguments.from_scratch else RATE) * (1 - done / arguments.rounds)
        course = [lesson for record in records for lesson in lessons(record)] * PASSES
        random.shuffle(course)
        for lesson in course:
            learner.learn(lesson, rate)
    after = learner.network()
    unseen = range(FIRST_CHECKING_GAME, FIRST_CHECKING_GAME + arguments.check)
    old = _report("before", _play(before, unseen, arguments))
    new = _report("after", _play(after, unseen, arguments))
    if new > old:
        path.write_text(module_text(after))
    print(f"wrote {path}" if new > old else "no better, so nothing was written")
    return 0


def _play(network: Network, numbers: Sequence[int], arguments: argparse.Namespace) -> list[Record]:
    deals = (deal(arguments.suits, number) for number in numbers)
    with batch(partial(self_play, network, arguments.budget), deals, len(numbers), arguments.jobs) as records:
        return list(records)


def _report(title: str, records: list[Record]) -> float:
    mean_reward = fmean(reward(record.last) for record in records)
    print(
        f"{title}: {fmean(record.last.is_won for record in records):.1%} won, reward {mean_reward:.3f}",
        flush=True,
    )
    return mean_reward


def module_text(network: Network) -> str:
    return f'"""{WEIGHTS_HEADING}"""\n\nWEIGHTS = """\n{network}\n"""\n'


if __name__ == "__main__":
    sys.exit(main())
