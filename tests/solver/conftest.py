import json

import pytest

from solver.cli.main import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        output, errors = capsys.readouterr()
        assert errors == ""
        return [json.loads(line) for line in output.splitlines()] if "--json" in arguments else output

    return run
