"""This module reads columns that run down the page, as they lie on the table."""

import re
from typing import NamedTuple

from spider.errors import Place, quoted
from spider.formats.notation.habits import Reading
from spider.formats.notation.lines import Line, header_cells
from spider.formats.notation.words import Pile
from spider.formats.problems import FormatProblem
from spider.position import COLUMNS

_SPACED_CELL = re.compile(r"\[ \]|\w\w? [♠♥♦♣]\ufe0f?(?![\w\ufe0f])|[^\s|]+")
_EMPTY_CELL = re.compile(r"(?i)[-._]*|\(?empty\)?")
_ROW_NAME = re.compile(r"(?i)r?\d+[:.)]?")
_LAST_ROW_OF_A_DEAL = 4  # cards, which lie in the first columns


class _Cell(NamedTuple):
    """A cell spans some characters of its line, or else one place between delimiters."""

    text: str
    start: int
    end: int

    def overlaps(self, other: "_Cell") -> bool:
        return self.start < other.end and other.start < self.end


def could_start_grid(line: Line) -> bool:
    """Return whether a line could be the first row of a grid that has no header."""
    return bool(_delimiter(line)) or len(_cells(line.whole, "")) == COLUMNS


def grid_columns(header: Line | None, rows: list[Line], reading: Reading) -> list[Pile]:
    """Return the ten columns of a grid, whose cells are delimited, or else lined up with spaces."""
    delimiter = _delimiter(header or rows[0])
    table = [_cells(row.whole, delimiter) for row in rows]
    tops = _tops(header, table, delimiter)
    if not tops or (not delimiter and _has_lost_its_spaces(rows, table)):
        reading.report(FormatProblem.GRID_UNALIGNED)
        return [Pile()] * COLUMNS
    columns, above = [Pile()] * COLUMNS, list(tops)
    for depth, (row, cells) in enumerate(zip(rows, table, strict=True)):
        while (
            cells
            and cells[0].end <= min(tops[0].start, above[0].start)
            and _ROW_NAME.fullmatch(cells[0].text)
        ):
            del cells[0]
        for order, cell in enumerate(cells):
            under = [at for at in range(COLUMNS) if cell.overlaps(tops[at]) or cell.overlaps(above[at])]
            if len(cells) == COLUMNS and not delimiter:
                under = [order]
            if _EMPTY_CELL.fullmatch(cell.text):
                continue
            if len(under) != 1 or len(columns[under[0]].lines) != depth:
                places = [Place(at) for at in under[:1]]
                reading.report(
                    FormatProblem.CELL_ASTRAY, line=row.number, places=places, text=quoted(cell.text)
                )
            else:
                columns[under[0]], above[under[0]] = columns[under[0]].extended(cell.text, row.number), cell
    return columns


def _delimiter(line: Line) -> str:
    return next((each for each in "\t;," if each in line.whole.strip()), "")


def _cells(whole: str, delimiter: str) -> list[_Cell]:
    if delimiter:
        cells = enumerate(map(str.strip, whole.split(delimiter)))
        return [_Cell(text, at, at + 1) for at, text in cells if text]
    return [_Cell(found[0], *found.span()) for found in _SPACED_CELL.finditer(whole)]


def _tops(header: Line | None, table: list[list[_Cell]], delimiter: str) -> list[_Cell]:
    """Return the cells that show where the ten columns are, or none if nothing does."""
    if header and not delimiter:
        return [_Cell("", *found.span()) for found in header_cells(header.whole)]
    if header:
        places = [header.whole.count(delimiter, 0, found.start()) for found in header_cells(header.whole)]
    elif len(table[0]) == COLUMNS:
        return table[0]
    else:
        places = list(range(COLUMNS)) if delimiter else []
    return [_Cell("", at, at + 1) for at in places]


def _has_lost_its_spaces(rows: list[Line], table: list[list[_Cell]]) -> bool:
    """Return whether the short rows have been pushed to the left, as a forum does outside a code block."""
    short = [len(cells) for cells in table if len(cells) < COLUMNS]
    return short not in ([], [_LAST_ROW_OF_A_DEAL]) and not any("  " in row.whole for row in rows)
