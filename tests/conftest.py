import pytest

from tools.testing.memory_storage import MemoryStorage
from tools.testing.sample_games import banked_game
from web.storage.library import Library


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def new_library():
    """Makes libraries on a clock that ticks at each reading. Each notes the trouble that it reports."""
    clock = iter(range(1_800_000_000_000, 1_900_000_000_000))

    def make(storage):
        trouble = []
        library = Library(storage, lambda: next(clock), trouble.append, trouble.append)
        library.trouble = trouble
        return library

    return make


@pytest.fixture
def library(new_library, storage):
    return new_library(storage)


@pytest.fixture
def stocked(library):
    """One game won, one abandoned and one under way."""
    library.keep(banked_game(1, 1, moves=None))
    library.keep(abandoned := banked_game(2, 2, moves=5))
    library.give_up(abandoned.attempt.key)
    library.keep(banked_game(4, 3, moves=9))
    library.choices.choose({"theme": "dark"})
    library.tidy()
    return library
