import pytest

from tests.helpers import MemoryBackend
from web.model.library import Library
from web.model.store import Store


@pytest.fixture
def backend():
    return MemoryBackend()


@pytest.fixture
def new_library():
    """Makes libraries on a clock that ticks at each reading. Each notes the trouble that it reports."""
    clock = iter(range(1_800_000_000_000, 1_900_000_000_000))

    def make(backend):
        trouble = []
        library = Library(Store(backend, trouble.append), lambda: next(clock), trouble.append)
        library.trouble = trouble
        return library

    return make


@pytest.fixture
def library(new_library, backend):
    return new_library(backend)
