import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from solver_samples import DEAD, WON

from solver.cli.arguments import all_cores
from solver.cli.main import main
from solver.cli.progress import describe
from solver.proof import proves
from spider import deal, parse_move, parse_moves, parse_position, replay

ROOT = Path(__file__).parents[2]
ENDLESS = ["solve", "--suits", "1", "--game", "1-2147483647", "--json"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


def start(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen([sys.executable, "-m", "solver", *arguments], cwd=ROOT, **streams)


def test_show_prints_a_position_that_reads_back(run):
    assert parse_position(run("show", "--suits", 2, "--game", 7)) == deal(2, 7)


def test_solve_gives_json_in_the_order_asked(run):
    results = run("solve", "--suits", 2, "--game", "9,3-4", "--json")
    assert [result["game"] for result in results] == [9, 3, 4]
    for result in results:
        assert list(result) == ["suits", "game", "verdict", "moves", "seconds", "positions"]
        assert result["verdict"] == "won"
        assert proves(deal(2, result["game"]), map(parse_move, result["moves"]))


def test_solve_gives_people_a_line_that_reads_back(run):
    heading, _, line = run("solve", "--suits", 1, "--game", 1).partition("\n")
    assert heading.startswith(f"Game 1, 1 suit: won in {len(parse_moves(line))} moves")
    assert proves(deal(1, 1), parse_moves(line))


def test_each_file_gets_its_verdict(run, tmp_path):
    files = [tmp_path / name for name in ("dead.txt", "won.txt", "fresh.txt")]
    for file, position in zip(files, (DEAD, WON, deal(4, 1)), strict=True):
        file.write_text(str(position).lower(), encoding="utf-16")
    results = run("solve", *files, "--effort", 200, "--json")
    assert [(result["file"], result["verdict"], result["moves"]) for result in results] == [
        (str(file), verdict, []) for file, verdict in zip(files, ("lost", "won", "unknown"), strict=True)
    ]
    text = run("solve", *files, "--effort", 200)
    assert all(
        words in text for words in ("cannot be won", "already won", "no win found", "1 lost, 1 unknown")
    )


def test_moves_are_played_first(run, tmp_path):
    line, file = "4-1,2-3 deal", tmp_path / "start.txt"
    file.write_text(str(deal(4, 7)))
    after = replay(deal(4, 7), parse_moves(line))
    for start in (["--suits", 4, "--game", 7], [file]):
        assert parse_position(run("show", *start, "--moves", line)) == after
        assert proves(after, map(parse_move, run("solve", *start, "--moves", line, "--json")[0]["moves"]))


def test_the_positions_examined_are_an_effort_that_wins(run):
    game = ["solve", "--suits", 4, "--game", 7, "--json"]
    positions = run(*game)[0]["positions"]
    assert [run(*game, "--effort", positions - less)[0]["verdict"] for less in (0, 1)] == ["won", "unknown"]


def test_summary_prints_the_totals_alone(run):
    games = ["solve", "--suits", 1, "--game", "1-3"]
    assert re.fullmatch(r"3 games in [\d.]+ s: 3 won\n", run(*games, "--summary"))
    (totals,) = run(*games, "--summary", "--json")
    assert totals.pop("seconds") > 0
    positions = sum(result["positions"] for result in run(*games, "--json"))
    assert totals == {"games": 3, "won": 3, "lost": 0, "unknown": 0, "positions": positions}


def test_seconds_is_a_limit(run):
    assert run("solve", "--suits", 4, "--game", 1, "--seconds", 1e-9, "--json")[0]["verdict"] == "unknown"


def test_shortest_shortens(run):
    plain, short = (
        run("solve", "--suits", 2, "--game", 7, "--effort", 20_000, "--json", *extra)[0]["moves"]
        for extra in ([], ["--shortest"])
    )
    assert len(short) < len(plain)
    assert proves(deal(2, 7), map(parse_move, short))


def test_jobs_and_hash_seeds_change_no_answer(run):
    games = ["solve", "--suits", "2", "--game", "1-6", "--json"]
    output, _ = start(*games, "--jobs", "2", env={**os.environ, "PYTHONHASHSEED": "1"}).communicate()
    assert [json.loads(line)["moves"] for line in output.splitlines()] == [
        each["moves"] for each in run(*games)
    ]


def test_a_dash_reads_standard_input():
    output, _ = start("solve", "-", "--json", stdin=subprocess.PIPE).communicate(str(DEAD).encode())
    assert json.loads(output)["verdict"] == "lost"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "name a game"),
        ("solve --game 1", "needs --suits"),
        ("solve --suits 3 --game 1", "1, 2 or 4"),
        ("solve --suits 4 --game 0", "from 1 to"),
        ("solve --suits 4 --game 2147483648", "from 1 to"),
        ("solve --suits 4 --game 9-2", "backwards"),
        ("solve --suits 4 --game 1-", "range"),
        ("solve --suits 4 --game 1,000", "thousands"),
        ("solve --suits 4 --game 1 --seconds nan", "seconds above 0"),
        ("solve --suits 4 --game 1 --effort 0", "above 0"),
        ("solve --suits 4 --game 1 --jobs many", "above 0"),
        ("solve --suits 4 --game 7 --moves 4-1,2-3,2-2", "move 3, 2-2, is illegal: the cards are in that"),
        ("hint good.txt --moves deal", "good.txt: move 1, deal, is illegal: the stock is used up"),
        ("show good.txt --moves 4-11", "'4-11' is not a move"),
        ("solve good.txt --game 1", "not both"),
        ("solve good.txt missing.txt", "missing.txt: no such file"),
        ("solve good.txt bad.txt", "bad.txt: line 2"),
        ("solve huge.txt", "1 MB"),
        ("show .", ".: "),
        ("shuffle", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_no_output(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.txt").write_text(str(DEAD))
    Path("bad.txt").write_text(str(DEAD).replace("6S", "6X"))
    Path("huge.txt").write_bytes(b" " * 2_000_000)
    assert main(arguments.split()) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert cause in errors
    assert errors.count("\n") == 1


def test_a_launcher_can_add_a_command():
    def register(commands):
        commands.add_parser("play").set_defaults(run=lambda _: 7)

    assert main(["play"], [register]) == 7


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


def test_progress_estimates_the_time_left():
    assert describe(250, 1000, 30) == "[######..................] 250 of 1,000, 0:00:30, about 0:01:30 left"


def test_review_reads_a_position_from_standard_input():
    command = [sys.executable, "-m", "solver", "review", "-", "--moves", "4-1", "--seconds", "0.1", "--json"]
    done = subprocess.run(command, input=str(deal(4, 7)), capture_output=True, text=True, check=True)
    assert [step["move"] for step in json.loads(done.stdout)["steps"]] == ["4-1"]
