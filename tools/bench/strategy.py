"""This benchmark tests the lessons' advice, by playing on from real positions with and without following it.

python -m tools.bench.strategy [--games N]
"""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from solver.fair import view_of
from solver.puzzles.bank import shipped_bank
from solver.puzzles.puzzle import Theme
from spider import History, Move, Position, deal, replay
from tools.bench.advice import ADVICE, Options
from tools.data.puzzles.games import quick_hint
from tools.data.puzzles.worth import obvious_moves_or_deal, simulated_chance
from training.means import mean_as_text

FIRST_GAME = 600_001  # Nothing was trained or tuned on these games.
GAMES = 4000
MAX_POSITIONS = 600  # for each piece of advice
MAX_PUZZLES = 50  # for each theme
SHUFFLES, PUZZLE_SHUFFLES = 6, 24  # of the hidden cards, for each position


class Gain(NamedTuple):
    """A gain says how much better one line is than another, on the same hidden cards."""

    played: float  # in the share of games that the quick hint then wins
    estimated: float  # in the chance that the full hint then gives itself


def gain(
    position: Position,
    followed: Sequence[Move],
    ignored: Sequence[Move],
    random: Random,
    shuffles: int = SHUFFLES,
) -> Gain:
    """Compare two lines. The estimate varies less, so it takes only a third of the shuffles."""
    starts = [view_of(position).sample(random) for _ in range(shuffles)]
    ends = [(replay(start, followed), replay(start, ignored)) for start in starts]
    return Gain(
        fmean(quick_hint().play(first).won - quick_hint().play(second).won for first, second in ends),
        fmean(simulated_chance(first) - simulated_chance(second) for first, second in ends[: shuffles // 3]),
    )


def measure_advice(games: int) -> dict[str, list[Gain]]:
    """Return the gains from each piece of advice. Each game gives it one position at most."""
    gains: dict[str, list[Gain]] = {name: [] for name in ADVICE}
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


def measure_themes(most: int) -> dict[str, list[Gain]]:
    """Return the gains from solving the first puzzles of each theme, over making their obvious moves."""
    bank = shipped_bank()
    gains: dict[str, list[Gain]] = {theme: [] for theme in Theme}
    for puzzle in (bank.puzzle(entry.number) for entry in bank.entries if len(gains[entry.theme]) < most):
        if obvious := obvious_moves_or_deal(puzzle.position)[:1]:
            found = gain(puzzle.position, puzzle.solution, obvious, Random(puzzle.number), PUZZLE_SHUFFLES)
            gains[puzzle.theme].append(found)
    return gains


def print_gains(gains: dict[str, list[Gain]]) -> None:
    for name, each in gains.items():
        if len(each) < 2:
            print(f"{name}: too few positions")
        else:
            played, estimated = map(mean_as_text, zip(*each, strict=True))
            print(f"{name}: {len(each)} positions, played {played}, estimated {estimated}", flush=True)


def run(games: int = GAMES, puzzles: int = MAX_PUZZLES) -> None:
    print_gains(measure_advice(games))
    print_gains(measure_themes(puzzles))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="how many games to take positions from")
    run(parser.parse_args().games)
