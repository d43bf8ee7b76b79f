"""A story drives a whole session without a browser. Each one also fails on any unexpected error."""

from functools import partial

import pytest

from tests.stories.analysis_helpers import flawed_game, giving_up
from tests.stories.world import World, loop_of_its_own
from tools.words import files, pseudo
from tools.words.extraction import TEMPLATE
from web.i18n import catalogue
from web.i18n.conventions import Conventions
from web.worker import efforts


@pytest.fixture(autouse=True)
def _short_reviews(monkeypatch):
    """Cut the search for a review's turning point short, since no story depends on how far it gets."""
    monkeypatch.setattr(efforts, "TURNING_POINT", 30_000)


@pytest.fixture
def errors():
    """A test that provokes an error on purpose takes it out of this list."""
    return []


@pytest.fixture
def device(errors):
    """Makes a device that has these games and settings."""
    with loop_of_its_own(errors) as loop:
        yield partial(World, loop)
    catalogue.use(catalogue.Language())
    assert errors == []


class DigitsOnly(Conventions):
    def day(self, day, style):
        return str(day)

    def one_of(self, items):
        return "/".join(items)


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    """A language with no Latin letter in it."""
    words = pseudo.compile_catalog(
        tmp_path_factory.mktemp("words"), pseudo.pseudo_catalog(files.read(TEMPLATE))
    )
    return catalogue.Language(pseudo.TAG, catalogue.Catalogue(words), DigitsOnly())


@pytest.fixture
def play(device):
    return lambda *games, **settings: device(*games, **settings).visit()


@pytest.fixture
def reviewing(play):
    """Return a tab that shows the summary of a game that has marked moves and was given up."""
    return giving_up(play(flawed_game()))
