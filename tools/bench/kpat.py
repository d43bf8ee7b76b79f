"""This module runs KDE's KPatience, which numbers games as we do, and reads its newer solver's results."""

import csv
import os
import re
import shutil
import tempfile
from pathlib import Path

from tools.bench.process import Measured, measure

SPIDER = "17"  # KPatience's number for the game
# The solver that KPatience has had since 2023, run outside its game on games 1 to 100 at each suit count.
RECORDED = Path(__file__).with_name("kpatience-2023-solver.csv")


def installed() -> str | None:
    """Return the path of the `kpat` program, if it is installed."""
    return shutil.which("kpat") or shutil.which("kpat", path="/usr/games")


def run(program: str, suits: int, numbers: range) -> tuple[int, Measured]:
    """Run KPatience's solver on the games, and return how many it won and what that took."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "kpatrc").write_text(f"[General Settings]\nSpiderSuits={suits}\n")
        folders = {f"XDG_{name}": home for name in ("CONFIG_HOME", "CACHE_HOME", "DATA_HOME", "RUNTIME_DIR")}
        command = [program, "--solve", SPIDER, "--start", str(numbers[0]), "--end", str(numbers[-1])]
        measured = measure(command, {**os.environ, **folders, "QT_QPA_PLATFORM": "offscreen"})
    return len(re.findall(r"^\d+ won", measured.output, re.MULTILINE)), measured


def recorded_wins(suits: int) -> dict[int, int]:
    """Return the length of each of the newer solver's wins, by game number."""
    with RECORDED.open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["suits"] == str(suits) and row["won"] == "1"]
    return {int(row["game"]): int(row["moves"]) for row in rows}
