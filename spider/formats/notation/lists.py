"""This module reads columns that are written one to a line, with labels or without."""

from itertools import takewhile

from spider.errors import quoted
from spider.formats.notation.habits import Reading
from spider.formats.notation.lines import Kind, Line
from spider.formats.notation.words import Pile
from spider.formats.problems import FormatProblem
from spider.position import COLUMNS


def first_ordinal(lines: list[Line]) -> int:
    """Return the number of the first column. It is 1 even where 0 follows 9, as on a keyboard."""
    ordinals = [line.ordinal for line in lines if line.kind is Kind.COLUMN]
    return 0 if 0 in ordinals and COLUMNS not in ordinals and ordinals[-2:] != [9, 0] else 1


def labelled_columns(lines: list[Line], reading: Reading) -> tuple[list[Pile], list[Line]]:
    """Return the ten columns, and the other lines of cards, which may be the stock."""
    labelled, first = [line for line in lines if line.kind is Kind.COLUMN], first_ordinal(lines)
    has_cards_below = not any(line.text for line in labelled)
    columns, others, index = dict[int, Pile](), list[Line](), None
    for line in lines:
        if line.kind is Kind.COLUMN:
            index = _index(line, first, columns, reading)
            columns[index] = Pile().extended(line.text, line.number)
        elif not line.is_on_table:
            index = None
        elif has_cards_below and index is not None and not (columns[index].text and _could_be_row(line)):
            columns[index] = columns[index].extended(line.text, line.number)
        else:
            others.append(line)
    last = labelled[-1].number
    if missing := [at for at in range(COLUMNS) if at not in columns]:
        refuse_strays(others, reading)
        reading.report(FormatProblem.COLUMN_MISSING, column=missing[0] + first)
    refuse_strays([line for line in others if labelled[0].number < line.number < last], reading)
    # Above the columns, a few cards are only a title.
    others = [line for line in others if line.number > last or _could_be_row(line)]
    return [columns.get(at, Pile()) for at in range(COLUMNS)], others


def unlabelled_columns(lines: list[Line], reading: Reading) -> tuple[list[Pile], list[Line]]:
    """Return the first ten lines as columns, of which a blank one is empty, and the lines after them."""
    block = list(takewhile(lambda line: line.is_on_table or line.kind is Kind.BLANK, lines))
    ten, goes_on = block[:COLUMNS], any(line.is_on_table for line in block[COLUMNS : COLUMNS + 1])
    count = sum(line.is_on_table for line in ten)
    # A blank line could also be what parts too few columns from the stock.
    if count < COLUMNS and (len(ten) < COLUMNS or ten[-1].kind is Kind.BLANK or goes_on):
        reading.report(FormatProblem.TOO_FEW_COLUMNS, count=count)
    columns = [Pile().extended(line.text, line.number) for line in ten]
    return columns + [Pile()] * (COLUMNS - len(ten)), lines[len(ten) :]


def refuse_strays(strays: list[Line], reading: Reading) -> None:
    """Report the first of these lines of cards, which belong to no pile."""
    if strays:
        reading.report(FormatProblem.NO_LABEL, line=strays[0].number, text=quoted(strays[0].whole.strip()))


def _index(line: Line, first: int, columns: dict[int, Pile], reading: Reading) -> int:
    index = (line.ordinal or 0) - first
    if index < 0 and len(columns) == COLUMNS - 1 and COLUMNS - 1 not in columns:
        return COLUMNS - 1
    if not 0 <= index < COLUMNS:
        reading.report(FormatProblem.NO_SUCH_COLUMN, line=line.number, column=line.ordinal)
    elif index in columns:
        earlier = columns[index].lines[0]
        reading.report(
            FormatProblem.LABEL_REPEATED, line=line.number, text=f"'{line.ordinal}:'", first=earlier
        )
    return index


def _could_be_row(line: Line) -> bool:
    """Return whether a line is long enough to be a row of the stock."""
    return ":" not in line.text and len(line.text.replace(",", " ").split()) >= COLUMNS
