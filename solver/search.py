"""This module decides whether a position can be won, seeing every card.

Beam searches look for a win: first a few quick ones of growing width, and then many randomised restarts. Two
other searches take turns with them and try to prove a loss, one in a relaxed game and one over every legal
move.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from random import Random

from solver.beam.restarts import search_with_restarts
from solver.beam.search import BeamConfig, beam_search, next_width
from solver.beam.weights import QUICK, SHORT, jittered, suits_in_play
from solver.effort import Search, interleave, limit_effort, map_yields
from solver.proof import verify_line
from solver.proofs.exhaustive import search_exhaustively
from solver.proofs.relaxation.search import prove_loss
from spider import Move, Position
from spider.position import STOCK_ROWS
from spider.verdict import Result, Verdict

FIRST_WIDTH = {1: 2, 2: 4, 4: 10}  # by suit count; one of the first few beams wins most games
ENDGAME_WIDTH = 24  # with the stock gone, even a search for a short win is quick
RETRY_PRICE_PERCENT = 75  # Each retry charges less for a move than the one before.
JITTER = 1.0  # how far each retry strays from the tuned weights, in weights.STEPS
NOISE = 20  # added to each retry's look-ahead; see `BeamConfig.noise`

# Restarts take over at this width, which is higher for a fresh deal because quick beams find shorter lines.
LAST_WIDTH, LAST_FRESH_WIDTH = 20, 100

# These are shares of the effort. The proofs' are indexed by rows left, as many rows make a proof unlikely.
BEAMS_SHARE = 100
RELAXATION_SHARE = (100, 140, 140, 24, 2, 1)
EXHAUSTIVE_SHARE = (20, 5, 2, 1, 1, 1)
# The further the beams get, the less likely a loss. While a row is left, the relaxation's share is halved
# for each of these levels of disorder that a beam has gone below.
HALVING_DISORDERS = (122, 114, 106, 98)


class _Progress:
    """This class tracks how far the beams have got."""

    def __init__(self) -> None:
        self._halvings = 0

    def note(self, disorder: int) -> None:
        """Take account of a beam that failed."""
        self._halvings = max(self._halvings, sum(disorder < level for level in HALVING_DISORDERS))

    def relaxation_share(self, rows: int) -> int:
        """Return the relaxation's share of the effort, with that many rows left."""
        return max(RELAXATION_SHARE[rows] >> (self._halvings if rows else 0), 1)


def solve(position: Position, effort: int | None = None) -> Generator[int, None, Result]:
    """Search for a win or a proof of loss, yielding the positions examined about every millisecond.

    The same effort gives the same result on every machine. With no limit, it runs until it has a verdict.
    """
    return (yield from limit_effort(_decide(position), effort)) or Result(Verdict.UNKNOWN)


def _decide(position: Position) -> Search[Result | None]:
    """Try one quick beam, and then share the effort between all the searches."""
    configs, rows, progress = _quick_configs(position), position.rows_left, _Progress()
    # The first beam settles most positions, and its wins are shorter than the exhaustive search's.
    if result := (yield from _run_beams(position, islice(configs, 1), progress)):
        return result
    relaxation = _run_relaxation(position)
    shares = {
        relaxation: progress.relaxation_share(rows),
        _run_exhaustive(position): EXHAUSTIVE_SHARE[rows],
        _search_for_win(position, configs, progress): BEAMS_SHARE,
    }

    def update_shares(examined: int) -> int:
        shares[relaxation] = progress.relaxation_share(rows)
        return examined

    return (yield from map_yields(interleave(shares), update_shares))


def _quick_configs(position: Position) -> Iterator[BeamConfig]:
    """Yield ever wider beams with varied weights, since one often wins where the last one failed."""
    suits, random = suits_in_play(position), Random(0)
    weights, width = QUICK[suits], FIRST_WIDTH[suits]
    if not position.stock:
        yield BeamConfig(SHORT[suits], ENDGAME_WIDTH)
    yield BeamConfig(weights, width)
    last_width = LAST_FRESH_WIDTH if position.rows_left == STOCK_ROWS else LAST_WIDTH
    while (width := next_width(width)) < last_width:
        weights = weights._replace(move=weights.move * RETRY_PRICE_PERCENT // 100)
        yield BeamConfig(jittered(weights, JITTER, random), width, noise=NOISE, seed=width)


def _search_for_win(
    position: Position, configs: Iterable[BeamConfig], progress: _Progress
) -> Search[Result | None]:
    """Run the remaining quick beams, and then the restarts."""
    if result := (yield from _run_beams(position, configs, progress)):
        return result
    # Separating shapes wins some cramped fresh deals, but gains nothing in the middle of a game.
    kinds = (False, True) if position.rows_left == STOCK_ROWS else (False,)
    return (yield from interleave({_run_restarts(position, progress, by_shape=kind): 1 for kind in kinds}))


def _run_restarts(position: Position, progress: _Progress, *, by_shape: bool) -> Search[Result | None]:
    line = yield from search_with_restarts(position, by_shape=by_shape, on_failure=progress.note)
    return (yield from _verified(position, line))


def _run_beams(
    position: Position, configs: Iterable[BeamConfig], progress: _Progress
) -> Search[Result | None]:
    """Run a beam for each configuration, and return the first win."""
    for config in configs:
        outcome = yield from beam_search(position, config)
        if outcome.won and (result := (yield from _verified(position, outcome.line))):
            return result
        progress.note(outcome.disorder)
    return None


def _run_relaxation(position: Position) -> Search[Result | None]:
    return Result(Verdict.LOST) if (yield from prove_loss(position)) else None


def _run_exhaustive(position: Position) -> Search[Result | None]:
    result = yield from search_exhaustively(position)
    if result.verdict is Verdict.WON:
        return (yield from _verified(position, result.moves))
    return result if result.verdict is Verdict.LOST else None


def _verified(position: Position, line: tuple[Move, ...]) -> Search[Result | None]:
    """Return a winning result if the rules confirm the line, and otherwise None."""
    return Result(Verdict.WON, line) if (yield from verify_line(position, line)) else None
