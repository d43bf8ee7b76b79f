"""This module holds the fixtures that the solver's tests share."""

import json

import pytest

from solver.cli.batch import collector_paused
from solver.cli.main import main


@pytest.fixture
def run(capsys):
    """Return a function that runs a command that must succeed, and returns its text or its parsed JSON."""

    def run(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        output, errors = capsys.readouterr()
        assert errors == ""
        return [json.loads(line) for line in output.splitlines()] if "--json" in arguments else output

    return run


@pytest.fixture(autouse=True)
def _without_garbage_collection():
    """Pause the collector as the command line and the worker do, since it only slows the searches."""
    with collector_paused():
        yield
