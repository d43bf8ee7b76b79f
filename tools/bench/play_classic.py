"""This command solves the 32,000 four-suit deals that plspider played: `python -m tools.bench.play_classic`.

Each result is added to a journal at once, so an interrupted run resumes where it stopped. A later run with
more effort plays only the deals that are still undecided.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from solver.cli.arguments import Parser, add_jobs, option, parse_count, parse_ranges
from solver.cli.batch import batch
from solver.cli.games import NamedGame
from solver.cli.runner import run_command
from solver.cli.solve import Limits, solve_within
from spider.verdict import Verdict
from tools.bench.classic import classic_deal
from tools.bench.process import ROOT

JOURNAL = ROOT / "build/classic.jsonl"
DEALS = "1-32000"
EFFORT = 20_000_000


class JournalEntry(NamedTuple):
    """An entry holds one deal's verdict and the number of positions examined."""

    deal: int
    verdict: str
    positions: int


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tools.bench.play_classic", description=__doc__)
    parser.add_argument("--deals", type=option(parse_ranges), default=DEALS, help=f"default: {DEALS}")
    parser.add_argument("--effort", type=option(parse_count), default=EFFORT, help="positions for each deal")
    parser.add_argument("--journal", type=Path, default=JOURNAL, help="delete it to start afresh")
    add_jobs(parser, default="all")
    return run_command(parser, argv, _run)


def _run(arguments: argparse.Namespace) -> int:
    numbers = sorted({number for numbers in arguments.deals for number in numbers})
    entries = _read_journal(arguments.journal)
    to_play = [number for number in numbers if _needs_playing(entries.get(number), arguments.effort)]
    arguments.journal.parent.mkdir(parents=True, exist_ok=True)
    with (
        arguments.journal.open("a") as file,
        batch(partial(_play, arguments.effort), to_play, len(to_play), arguments.jobs) as played,
    ):
        for entry in played:
            entries[entry.deal] = entry
            # The newline goes first, to end any entry that was cut short.
            print(f"\n{json.dumps(entry._asdict())}", end="", file=file, flush=True)
    _report([entries[number] for number in numbers])
    return 0


def _read_journal(journal: Path) -> dict[int, JournalEntry]:
    entries = {}
    for line in journal.read_text(errors="replace").splitlines() if journal.exists() else []:
        try:
            entry = JournalEntry(**json.loads(line))
        except (ValueError, TypeError):
            continue
        entries[entry.deal] = entry
    return entries


def _needs_playing(entry: JournalEntry | None, effort: int) -> bool:
    return entry is None or (entry.verdict == Verdict.UNKNOWN and entry.positions <= effort)


def _play(effort: int, number: int) -> JournalEntry:
    game = NamedGame(classic_deal(number), f"Deal {number}", {"deal": number})
    report = solve_within(Limits(float("inf"), effort), game)
    return JournalEntry(number, report.verdict, report.positions)


def _report(entries: list[JournalEntry]) -> None:
    verdicts = Counter(entry.verdict for entry in entries)
    print(", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict))
    for entry in entries:
        if entry.verdict != Verdict.WON:
            print(f"  deal {entry.deal}: {entry.verdict} after {entry.positions:,} positions")


if __name__ == "__main__":
    sys.exit(main())
