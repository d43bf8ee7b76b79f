"""These tests run the command line as a real process, for its signals, streams and workers."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from solver.cli.arguments import all_cores
from tests.helpers import ROOT

ENDLESS = ["solve", "--suits", "1", "--game", "1-2147483647", "--json"]


posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


def start(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen([sys.executable, "-m", "solver", *arguments], cwd=ROOT, **streams)


def test_jobs_and_hash_seeds_change_no_answer(run):
    games = ["solve", "--suits", "2", "--game", "1-6", "--json"]
    output, _ = start(*games, "--jobs", "2", env={**os.environ, "PYTHONHASHSEED": "1"}).communicate()
    assert [json.loads(line)["moves"] for line in output.splitlines()] == [
        each["moves"] for each in run(*games)
    ]


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_every_process_and_leaves_whole_lines(jobs):
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    process = start(*ENDLESS, "--jobs", jobs, start_new_session=True, bufsize=0)
    signal.signal(signal.SIGINT, inherited)
    first = process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    rest, errors = process.communicate()  # would hang if a worker still held the pipes
    assert (process.returncode, errors) == (130, b"interrupted\n")
    assert all(json.loads(line)["verdict"] == "won" for line in (first + rest).splitlines())


@pytest.mark.skipif(
    not Path("/proc/self/task").exists() or all_cores() < 2, reason="needs Linux and two cores"
)
def test_a_killed_worker_ends_the_run():
    process = start(*ENDLESS, "--jobs", "2")
    process.stdout.readline()
    workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    os.kill(int(workers[-1]), signal.SIGKILL)
    _, errors = process.communicate(timeout=60)  # would hang if the other worker still held the pipes
    assert (process.returncode, errors.count(b"\n")) == (1, 1)
    assert b"worker process was killed" in errors


@posix_only
def test_the_workers_end_with_a_killed_parent():
    process = start(*ENDLESS, "--jobs", "2")
    process.stdout.readline()
    process.kill()
    assert process.communicate(timeout=60)[1] == b""


@posix_only
@pytest.mark.parametrize(
    ("stream", "arguments", "status", "errors"),
    [
        (0, "solve -", 2, b"error: standard input is closed\n"),
        (1, "show --suits 1 --game 1", 1, b"error: standard output is closed\n"),
        (2, "solve --suits 1 --game 1", 0, b""),
    ],
)
def test_a_closed_stream_gives_no_traceback(stream, arguments, status, errors):
    process = start(*arguments.split(), preexec_fn=lambda: os.close(stream))
    assert (process.communicate()[1], process.returncode) == (errors, status)


@posix_only
def test_a_closed_pipe_ends_the_run_quietly():
    with start(*ENDLESS) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_a_terminal_shows_progress():
    screen, terminal = os.openpty()
    with start(*ENDLESS, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = os.read(screen, 1000)
        process.terminate()
    os.close(screen)
    assert b" of 2,147,483,647, " in shown
