"""This benchmark tests the lessons' advice, by playing on from real positions with and without following it.

python -m tools.bench.strategy [--games N]
"""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev

from solver.fair import view_of
from spider import History, Move, Position, deal, replay
from tools.bench.advice import ADVICE, Options
from tools.data.puzzles.games import quick_hint

FIRST_GAME = 600_001  # Nothing was trained or tuned on these games.
GAMES = 4000
MAX_POSITIONS = 600  # for each piece of advice
SHUFFLES = 6  # of the hidden cards, for each position


def gain(position: Position, followed: Sequence[Move], ignored: Sequence[Move], random: Random) -> float:
    """Return how much more often the quick hint wins after the first line, on the same hidden cards."""

    def wins(start: Position, line: Sequence[Move]) -> bool:
        return quick_hint().play(replay(start, line)).won

    starts = (view_of(position).sample(random) for _ in range(SHUFFLES))
    return fmean(wins(start, followed) - wins(start, ignored) for start in starts)


def measure(games: int) -> dict[str, list[float]]:
    """Return the gains from each piece of advice. Each game gives it one position at most."""
    gains: dict[str, list[float]] = {name: [] for name in ADVICE}
    for number in range(FIRST_GAME, FIRST_GAME + games):
        start, random = deal(4 if number % 2 else 2, number), Random(number)
        positions = [
            each for each in History(start, quick_hint().play(start).moves).positions if each.face_down
        ]
        wanted = [name for name in ADVICE if len(gains[name]) < MAX_POSITIONS]
        # Neighbouring positions are much alike, so a quarter of them is enough.
        for options in map(Options, random.sample(positions, len(positions) // 4)):
            for name in wanted.copy():
                if pairs := list(ADVICE[name](options)):
                    gains[name].append(gain(options.position, *random.choice(pairs), random))
                    wanted.remove(name)
    return gains


def run(games: int = GAMES) -> None:
    for name, gains in measure(games).items():
        if len(gains) < 2:
            print(f"{name}: too few positions")
            continue
        mean, margin = 100 * fmean(gains), 196 * stdev(gains) / len(gains) ** 0.5
        verdict = "holds" if mean > margin else "is wrong" if mean < -margin else "is not shown"
        print(f"{name}: {mean:+.1f} ± {margin:.1f} points in {len(gains):,} positions, so it {verdict}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="how many games to take positions from")
    run(parser.parse_args().games)
