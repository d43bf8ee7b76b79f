"""This module holds the training recipes: the full one, and a short one for a trial."""

from functools import partial
from typing import NamedTuple


class Phase(NamedTuple):
    """A phase is a number of training rounds with the same hyperparameters."""

    starts_from: int  # the phase whose weights it starts from, counted from 1, or 0 for random weights
    suits: int
    rounds: int
    budget: int
    # The share of games that start from a disordered table. Half of them begin with noisy moves, and half
    # from a casual player's position.
    disordered_share: float
    learning_rate: tuple[float, float]  # at the start and at the end of the phase
    trace_decay: float  # the λ of TD(λ)
    loss_reward: float  # the most that a loss earns, so that a player that never wins can still learn
    weight_decay: float = 1.5  # applies to the hidden layer
    averaging_rounds: int = 8  # the weights that play are a moving average over about this many rounds
    winning_log_odds: float = 3  # above this value the search's budget is cut
    # Most games are stopped once their chance leaves this range.
    undecided_range: tuple[float, float] = (0, 1)
    # The exponent that upweights nearly decided tables, which fill an easy game.
    certainty_exponent: float = 0
    temperature: float = 0.15  # in log-odds, for the softmax that picks the alternative plan


class Recipe(NamedTuple):
    """A recipe lists the training phases, and how many games each later step plays."""

    phases: tuple[Phase, ...]  # each suit count gets the weights from its last phase
    own_games: dict[int, int]  # by suit count: played from the deal, for fitting the calibration
    casual_positions: int  # played for the same purpose, in each fifth of the range of chances
    reveal_games: int  # casual games for fitting the calibration's shortfall scale


_BEGINNING = (
    Phase(0, 2, 60, 60, 0.0, (2e-3, 1e-3), 0.7, 0.5, averaging_rounds=3),
    Phase(1, 4, 60, 100, 0.1, (1.5e-3, 1e-3), 0.7, 0.2, averaging_rounds=4),
)
_LATER = partial(Phase, trace_decay=0.5, loss_reward=0.05, weight_decay=0.3, averaging_rounds=50)
_FOUR_SUITS = partial(_LATER, suits=4, disordered_share=0.15, undecided_range=(0.05, 0.95))
_FIRST_FOUR_SUITS = partial(_FOUR_SUITS, trace_decay=0.7, weight_decay=0.4, averaging_rounds=15)
_TWO_SUITS = partial(
    _LATER,
    suits=2,
    budget=120,
    disordered_share=0.35,
    winning_log_odds=3.5,
    undecided_range=(0.05, 0.98),
    certainty_exponent=0.25,
)
_ONE_SUIT = partial(
    _LATER, suits=1, budget=80, disordered_share=0.5, winning_log_odds=5, undecided_range=(0.05, 0.997)
)
FULL = Recipe(
    (
        *_BEGINNING,
        _FIRST_FOUR_SUITS(2, rounds=800, budget=90, learning_rate=(9e-4, 5e-4)),
        _FOUR_SUITS(3, rounds=1300, budget=140, learning_rate=(3.5e-4, 8e-5)),
        _FOUR_SUITS(4, rounds=200, budget=260, learning_rate=(7e-5, 1.5e-5)),
        _TWO_SUITS(5, rounds=300, learning_rate=(4e-4, 2e-4), averaging_rounds=15),
        _TWO_SUITS(6, rounds=800, learning_rate=(2e-4, 1.5e-5)),
        _ONE_SUIT(7, rounds=700, learning_rate=(2e-4, 1.5e-5), certainty_exponent=0.5),
    ),
    own_games={1: 48_000, 2: 2000, 4: 2000},  # One suit needs more, since so few of its games are lost.
    casual_positions=600,
    reveal_games=60,
)
SHORT = Recipe(
    (*_BEGINNING, Phase(1, 1, 60, 30, 0.6, (5e-4, 2e-4), 0.6, 0.05, winning_log_odds=5)),
    own_games={1: 360, 2: 60, 4: 60},
    casual_positions=10,
    reveal_games=5,
)
