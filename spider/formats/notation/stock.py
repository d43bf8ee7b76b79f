"""This module reads the stock, which is written whole, in rows, by column, or only as a count."""

import re
from itertools import chain, pairwise

from spider.cards import UNKNOWN
from spider.formats.notation.habits import Habit, Reading
from spider.formats.notation.lines import Kind, Line
from spider.formats.notation.words import Pile, Spelling, Word
from spider.formats.problems import FormatProblem
from spider.position import COLUMNS, STOCK_ROWS

_COUNT = re.compile(
    r"(?i)[\s,;(]*([0-9]{1,2})(?: (?:more|unknown|hidden|face.down))?(?: (?:card|deal|row)s?)?"
    r"(?: (?:left|remaining|to go))?[).]*"
)


def stock_words(lines: list[Line], spelling: Spelling, reading: Reading) -> list[Word]:
    """Return the words of the stock, in dealing order."""
    filled = [line for line in lines if line.text]
    if len(filled) == 1 and (found := _COUNT.fullmatch(filled[0].text)):
        count = int(found[1])
        is_rows = count <= STOCK_ROWS and "card" not in found[0].lower()
        return [Word(found[0], filled[0].number, (UNKNOWN,) * (count * COLUMNS if is_rows else count))]
    # Rows that count down could be named for when they are dealt, or for how many are left.
    for (earlier, _), (ordinal, line) in pairwise(
        (each.ordinal, each) for each in lines if each.ordinal is not None
    ):
        if ordinal != earlier + 1:
            reading.report(FormatProblem.ROWS_OUT_OF_ORDER, line=line.number)
    piles = (Pile().extended(line.text, line.number) for line in filled)
    rows = [[word for word in spelling.words(pile) if not word.is_bar] for pile in piles]
    if len(rows) == COLUMNS and len(set(map(len, rows))) == 1 and _is_by_column(lines, reading):
        return list(chain(*zip(*rows, strict=True)))
    for line, row in zip(filled, rows, strict=True):
        if line.ordinal is not None and (count := sum(len(word.cards) for word in row)) != COLUMNS:
            reading.report(FormatProblem.BAD_ROW, line=line.number, count=count)
    return list(chain(*rows))


def _is_by_column(lines: list[Line], reading: Reading) -> bool:
    """Return whether ten equal lines are one for each column. After a label, they may only be wrapped."""
    may_be_wrapped = lines[0].kind is Kind.STOCK and lines[-1].ordinal is None
    starts_beside_label = may_be_wrapped and lines[0].text
    likely = {Habit.STOCK_BY_ROW: may_be_wrapped, Habit.STOCK_BY_COLUMN: not starts_beside_label}
    return reading.choose(likely) is Habit.STOCK_BY_COLUMN
