"""This command checks, on the casual player's games, that luck averages zero and that marked moves are worse.

python -m tools.bench.check_review [--suits N] [--games N] [--marks N]
"""

import argparse
from collections.abc import Sequence
from itertools import count
from random import Random
from statistics import fmean

from solver.fair import view_of
from solver.fair.weights import weights_for
from solver.review import Mark, Step, review
from spider import History, Move, Position, deal, replay
from tools.testing.casual import casual_game
from training.means import mean_as_text
from training.simulation import PlayerConfig, Simulator

FIRST_NUMBER = 700_001  # of games that nothing was tuned on
REPORT_EVERY = 25


def gain(simulator: Simulator, position: Position, step: Step, shuffles: int, random: Random) -> float:
    """Return how much more often the hint wins after the better plan than after the move, on the same
    shuffles.
    """

    def wins(start: Position, moves: Sequence[Move]) -> bool:
        return simulator.play(replay(start, moves)).won

    starts = (view_of(position).sample(random) for _ in range(shuffles))
    return fmean(wins(start, step.better) - wins(start, [step.move]) for start in starts)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, default=4)
    parser.add_argument("--games", type=int, default=1000, help="the least number of games")
    parser.add_argument("--marks", type=int, default=200, help="how many mistakes and blunders to play out")
    parser.add_argument("--shuffles", type=int, default=4, help="for each of those")
    suits, games, marks, shuffles = vars(parser.parse_args(argv)).values()
    simulator = Simulator({each: weights_for(each) for each in (1, 2, 4)}, PlayerConfig())
    lucks: list[float] = []
    claimed: list[float] = []
    gained: list[float] = []
    for number in count(FIRST_NUMBER):
        history = History(deal(suits, number), casual_game(suits, number))
        found = review(history.positions[0], history.moves, effort=0)
        lucks.append(found.luck)
        for move, step in found.marked.items():
            if step.mark is not Mark.INACCURACY and len(claimed) < marks:
                claimed.append(step.cost)
                gained.append(gain(simulator, history.positions[move - 1], step, shuffles, Random(number)))
        is_done = len(lucks) >= games and len(claimed) >= marks
        if (is_done or len(lucks) % REPORT_EVERY == 0) and len(claimed) > 1:
            print(f"{len(lucks)} games: luck {mean_as_text(lucks)} points. {len(claimed)} marks:", end=" ")
            print(f"claimed {mean_as_text(claimed)}, gained {mean_as_text(gained)}", flush=True)
        if is_done:
            return


if __name__ == "__main__":
    main()
