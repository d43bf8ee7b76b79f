"""These fixtures provide a player's data in memory."""

import pytest

from tools.testing.memory_storage import MemoryStorage
from tools.testing.sample_games import banked_game
from web.storage.player_data import PlayerData


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def new_data():
    """Return a factory of `PlayerData` on a clock that ticks at each reading.

    Each notes the trouble it reports.
    """
    clock = iter(range(1_800_000_000_000, 1_900_000_000_000))

    def make(storage):
        trouble = []
        data = PlayerData(storage, lambda: next(clock), trouble.append, trouble.append)
        data.trouble = trouble
        return data

    return make


@pytest.fixture
def data(new_data, storage):
    return new_data(storage)


@pytest.fixture
def stocked(data):
    """Return data with one game won, one abandoned and one under way."""
    data.save(banked_game(1, 1, moves=None))
    data.save(abandoned := banked_game(2, 2, moves=5))
    data.give_up(abandoned.attempt.key)
    data.save(banked_game(4, 3, moves=9))
    data.settings.change({"theme": "dark"})
    data.clean_up()
    return data
