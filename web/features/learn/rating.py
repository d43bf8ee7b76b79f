"""This module works out the player's puzzle rating, by Elo's method."""

from collections.abc import Iterable

from web.storage.progress import Entry

FIRST_RATING, LOWEST_RATING = 800, 400
# The most that one puzzle can change the rating. It starts large, so that ten puzzles find a player's level.
FIRST_STEP, STEP_DECAY, LAST_STEP = 240, 0.88, 32


def rating(results: Iterable[Entry]) -> int:
    """Return the rating after these puzzles, which are given in order. Only a first result counts."""
    value, seen = float(FIRST_RATING), set[str]()
    for result in results:
        if result.name not in seen:
            expected = 1 / (1 + 10 ** ((result.rating - value) / 400))
            step = max(FIRST_STEP * STEP_DECAY ** len(seen), LAST_STEP)
            value = max(value + step * (result.solved - expected), LOWEST_RATING)
            seen.add(result.name)
    return round(value)
