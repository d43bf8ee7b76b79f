"""These tests check the bank of winning lines, and the tool that makes it."""

import subprocess
import sys
from random import Random

import pytest

from solver import bank
from solver.bank import BANK_SIZE, line_for
from solver.proof import proves
from spider import deal, format_moves
from tests.helpers import ROOT
from tests.solver.positions import winning_line
from tools.bench.kpat import recorded_wins
from tools.data import make_bank

BANKS = {suits: (ROOT / f"solver/data/bank-{suits}.bin").read_bytes() for suits in (1, 2, 4)}


@pytest.mark.parametrize("suits", BANKS)
def test_every_banked_line_wins(suits):
    # `line_for` replays each line with the rules, and raises unless it wins.
    lines = [line_for(BANKS[suits], suits, number) for number in range(1, BANK_SIZE + 1)]
    assert proves(deal(suits, 1), lines[0]) and proves(deal(suits, BANK_SIZE), lines[-1])


@pytest.mark.parametrize("suits", BANKS)
def test_banked_lines_are_shorter_than_kpatiences(suits):
    theirs = recorded_wins(suits)
    assert sum(len(line_for(BANKS[suits], suits, number)) for number in theirs) < sum(theirs.values())


def test_the_bank_is_small():
    assert sum(map(len, BANKS.values())) < 600_000


def test_damage_anywhere_is_noticed():
    data, random = BANKS[2], Random(1)
    damaged = [b"", b"<!doctype html>", data[:-1], data[:3000], data + b"\0"]
    for at in (0, 7, 8, *random.sample(range(len(data)), 20)):
        damaged.append(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
    for each in damaged:
        with pytest.raises(ValueError, match="damaged"):
            line_for(each, 2, 1)


@pytest.mark.parametrize(("suits", "number"), [(4, 1), (1, 0), (1, BANK_SIZE + 1)])
def test_a_game_that_is_not_in_this_file_is_refused(suits, number):
    with pytest.raises(ValueError, match="bank"):
        line_for(BANKS[1], suits, number)


def test_a_valid_file_with_an_unfinished_line_is_refused():
    with pytest.raises(ValueError, match="does not win"):
        line_for(bank.pack(1, [line_for(BANKS[1], 1, 1)[:-1]]), 1, 1)


def test_reading_the_bank_does_not_load_the_search():
    script = "import sys, solver.bank; print(*sorted(m for m in sys.modules if m.startswith('solver')))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split() == [
        b"solver",
        b"solver.bank",
    ]


def run_tool(folder, width):
    """Run the tool on a folder's one-suit bank, and return the first three lines."""
    folders = ["--output", str(folder), "--journals", str(folder)]
    assert make_bank.main(["--suits", "1", "--width", str(width), "--jobs", "1", *folders]) == 0
    return [line_for((folder / "bank-1.bin").read_bytes(), 1, number) for number in (1, 2, 3)]


def test_the_tool_shortens_long_lines_and_keeps_short_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(make_bank, "BANK_SIZE", 3)
    before = [winning_line(1, 1), line_for(BANKS[1], 1, 2), winning_line(1, 3)]
    (tmp_path / "bank-1.bin").write_bytes(bank.pack(1, before))
    after = run_tool(tmp_path, width=8)
    assert len(after[0]) < len(before[0]) and after[1] == before[1] and len(after[2]) < len(before[2])


def test_the_tool_starts_without_a_bank_and_resumes_from_its_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(make_bank, "BANK_SIZE", 3)
    monkeypatch.setattr(make_bank, "FIRST_EFFORT", 1)
    stored = line_for(BANKS[1], 1, 2)
    journal = tmp_path / "suits-1-width-1.txt"
    journal.write_text(f"\n2 {format_moves(stored)}\n3 {format_moves(line_for(BANKS[1], 1, 3))[:40]}")
    fresh = [make_bank.short_line(1, 1, None, number) for number in (1, 2, 3)]
    assert run_tool(tmp_path, width=1) == [fresh[0], stored, fresh[2]]
    assert stored != fresh[1]
    assert not journal.exists()
