"""This module runs a program and measures its processor time and memory."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


class Measured(NamedTuple):
    """This holds a finished program's output and the resources that it used."""

    output: str
    seconds: float  # of processor time
    megabytes: float  # at the peak


def measure(
    command: Sequence[str], environment: Mapping[str, str] | None = None, folder: Path = ROOT
) -> Measured:
    """Run a command to its end, and raise ChildProcessError if it fails."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder, env=environment) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise ChildProcessError(f"{Path(command[0]).name} ended with status {process.returncode}")
    return Measured(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * MAXRSS_BYTES / 1e6)
