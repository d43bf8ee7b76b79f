"""This module plays the games on which the hint is calibrated and measured, saving them as it goes."""

from collections.abc import Mapping
from random import Random

import numpy as np

from solver.fair import view_of
from solver.fair.calibration import Calibration
from solver.fair.engine.budgets import MOVE_PENALTY
from solver.fair.weights import HintWeights
from spider import History, Position, deal
from tools.testing.casual import casual_game
from training.simulation import PlayerConfig, Playout, Simulator
from training.workspace import Workspace, digest

FIFTHS = 5
SPACING = 6  # moves between the positions of a casual game that are considered
MAX_GAMES_PER_POSITION = 12  # limits the search for casual positions in a rare fifth
# This player measures luck and sorts casual positions. Its weakness biases neither.
QUICK_PLAYER = PlayerConfig(budget=60, fallback_budget=200)


def fifth_of(chance: float) -> int:
    """Return which fifth of the range a chance lies in, counted from 0."""
    return min(int(chance * FIFTHS), FIFTHS - 1)


class Playouts:
    """This class has the hint play games of one suit count, numbered from `first_game` up."""

    def __init__(
        self,
        weights: Mapping[int, HintWeights],
        config: PlayerConfig,
        suits: int,
        first_game: int,
        workspace: Workspace,
    ) -> None:
        self._simulator, self._quick_player = Simulator(weights, config), Simulator(weights, QUICK_PLAYER)
        self._suits, self._first_game, self._workspace = suits, first_game, workspace
        settings = repr((config, MOVE_PENALTY, [config.budgets_for(each) for each in weights])).encode()
        self._name = f"{suits}-{digest(b''.join(each.numbers for each in weights.values()) + settings)}"

    def own_games(self, count: int) -> dict[int, Playout]:
        """Return games that the hint plays from the deal, by number."""
        numbers = range(self._first_game, self._first_game + count)
        games = self._workspace.cached_map(
            f"own-{self._name}", lambda number: self._simulator.play(deal(self._suits, number)), numbers
        )
        return dict(zip(numbers, games, strict=True))

    def luck(self, games: Mapping[int, Playout]) -> list[float]:
        """Return the luck of each of the hint's own games."""

        def luck_of(number: int) -> float:
            return self._quick_player.luck(deal(self._suits, number), games[number].moves, seed=number)

        return self._workspace.cached_map(f"luck-{self._name}", luck_of, list(games))

    def casual_games(self, count: int) -> list[Playout]:
        """Return games that the hint takes over from the casual player, with only their first move's record.

        Some chances are rare, so it looks for `count` positions in each fifth of the uncalibrated range.
        """
        name = f"casual-{self._name}-{self._first_game}-{count}"
        if not (starts := self._workspace.load(f"starts-{name}", list[Position]())):
            starts = self._casual_starts(count)
            self._workspace.save(f"starts-{name}", starts)
        games = self._workspace.cached_map(
            name, lambda index: self._simulator.play(starts[index]), range(len(starts))
        )
        return [game._replace(records=game.records[:1]) for game in games]

    def _casual_starts(self, count: int) -> list[Position]:
        """Return up to `count` positions in each fifth. A game gives each fifth at most one."""
        starts, found = [], np.zeros(FIFTHS, int)
        for number in range(self._first_game, self._first_game + count * MAX_GAMES_PER_POSITION):
            for fifth, position in self._casual_positions(number).items():
                if found[fifth] < count:
                    found[fifth] += 1
                    starts.append(position)
            if found.min() == count:
                break
        return starts

    def _casual_positions(self, number: int) -> dict[int, Position]:
        """Return a random position of one casual game for each fifth that the game reaches."""
        random, by_fifth = Random(number), dict[int, Position]()
        positions = History(deal(self._suits, number), casual_game(self._suits, number)).positions
        spaced = positions[random.randrange(SPACING) :: SPACING]
        for position in random.sample(spaced, len(spaced)):
            view = view_of(position)
            if view.suits == self._suits and (value := self._quick_player.value(position)) is not None:
                fifth = fifth_of(Calibration().chance(value, position.rows_left, position.face_down))
                # Which position is chosen depends on how the game went on, and so on its hidden cards.
                # Shuffling them removes that bias.
                by_fifth[fifth] = by_fifth.get(fifth) or view.sample(random)
        return by_fifth
