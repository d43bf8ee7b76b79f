"""This module chooses the first deals that the page can paint before Python has loaded."""

from pathlib import Path

from solver.bank import line_for
from solver.grades import Grade, games_graded
from spider import deal, format_moves
from spider.cards import SUIT_COUNTS

OPENINGS_EACH = 5


def openings(data: Path) -> dict[int, list[tuple[int, list[str], str]]]:
    """Return a few easy games for each suit count: the number, the face-up cards and a replayed proof."""
    found = {}
    for suits in SUIT_COUNTS:
        bank = (data / f"bank-{suits}.bin").read_bytes()
        easy = games_graded((data / f"grades-{suits}.txt").read_text("utf-8"), Grade.EASY)
        found[suits] = [
            (
                number,
                [str(column.up[0]) for column in deal(suits, number).columns],
                format_moves(line_for(bank, suits, number)),
            )
            for number in easy[:OPENINGS_EACH]
        ]
    return found
