"""The recipe for the shipped weights, and a short one to try."""

from functools import partial
from typing import NamedTuple


class Term(NamedTuple):
    """A stretch of training."""

    follows: int  # the term whose pupil it takes, counted from 1; or 0, for one that knows nothing
    suits: int
    rounds: int
    budget: int
    messy_share: float  # of games, which start with careless play
    rate: tuple[float, float]  # of learning, at the start and at the end
    trace: float  # how far a target follows the game's result, and not the next ending's value
    consolation: float  # the most that a loss is worth: a beginner never wins, but must learn
    decay: float = 1.5  # of the hidden weights: much of it keeps out noise, and little lets in detail
    settling: int = 8  # the weights that play are a mean over this many rounds
    sure: float = 3  # the log-odds at which the pupil thinks less
    open_between: tuple[float, float] = (0, 1)  # most games are stopped once their chance is outside this
    zeal: float = 0  # how much more a nearly sure table counts, since an easy game has few others
    rivalry: float = 8  # how much the difference from a rival ending counts, beside an ending's own value
    rival_spread: float = 0.15  # a plan that is worse by these log-odds is e times less often the rival


class Recipe(NamedTuple):
    terms: tuple[Term, ...]  # a suit count's weights are the pupil's after its last term
    steering_rounds: dict[int, int]  # by suit count
    checking_games: int  # the most for a comparison with the present weights
    calibration_games: int  # of the hint's own, and as many casual ones that it takes over
    watched_games: int  # casual ones too, which show what a lesser plan costs


_BEGINNING = (
    Term(0, 2, 60, 60, 0.0, (2e-3, 1e-3), 0.7, 0.5, settling=3),
    Term(1, 4, 60, 100, 0.1, (1.5e-3, 1e-3), 0.7, 0.2, settling=4),
)
_FOUR_SUITS = partial(Term, suits=4, messy_share=0.1, consolation=0.05, open_between=(0.05, 0.95))
_FEWER_SUITS = partial(Term, trace=0.5, consolation=0.05, decay=0.3, settling=50)
_TWO_SUITS = partial(
    _FEWER_SUITS, suits=2, budget=220, messy_share=0.25, sure=3.5, open_between=(0.05, 0.98), zeal=0.25
)
FULL = Recipe(
    (
        *_BEGINNING,
        _FOUR_SUITS(2, rounds=1200, budget=150, rate=(9e-4, 5e-4), trace=0.7, decay=0.4, settling=15),
        _FOUR_SUITS(3, rounds=1300, budget=200, rate=(3e-4, 8e-5), trace=0.5, decay=0.3, settling=50),
        _FOUR_SUITS(4, rounds=350, budget=300, rate=(7e-5, 1.5e-5), trace=0.5, decay=0.3, settling=60),
        _TWO_SUITS(5, rounds=550, rate=(4e-4, 2e-4), settling=15),
        _TWO_SUITS(6, rounds=850, rate=(2e-4, 1.5e-5)),
        _FEWER_SUITS(7, 1, 500, 100, 0.4, (2e-4, 1.5e-5), sure=5, open_between=(0.05, 0.997), zeal=0.5),
    ),
    steering_rounds={2: 500, 4: 800},  # at one suit the search misses too little
    checking_games=8000,
    calibration_games=3000,
    watched_games=80,
)
SHORT = Recipe(
    (*_BEGINNING, Term(1, 1, 60, 30, 0.6, (5e-4, 2e-4), 0.6, 0.05, sure=5)),
    steering_rounds={},
    checking_games=120,
    calibration_games=60,
    watched_games=5,
)
