"""This module sorts the lines of a text into ten columns and the stock, for a list or a grid."""

from itertools import dropwhile, takewhile

from spider.errors import ParseProblem
from spider.formats.notation.grid import could_start_grid, grid_columns
from spider.formats.notation.habits import Habit, Reading
from spider.formats.notation.lines import Kind, Line
from spider.formats.notation.lists import labelled_columns, refuse_strays, unlabelled_columns
from spider.formats.notation.words import Pile
from spider.formats.problems import FormatProblem
from spider.position import COLUMNS


def read_layout(lines: list[Line], reading: Reading) -> tuple[list[Pile], list[Line]]:
    """Return the columns, and the lines of the stock. If no label names it, it is the cards left over."""
    header = next((line for line in lines if line.kind is Kind.HEADER), None)
    labels = sum(line.kind is Kind.COLUMN for line in lines)
    table, stock = _split_stock(_with_rows_on_table(lines), reading)
    table = list(
        dropwhile(
            lambda line: not line.is_on_table or (header and not labels and line.number < header.number),
            table,
        )
    )
    if not table:
        reading.report(ParseProblem.NO_POSITION)
        return [Pile()] * COLUMNS, stock
    may_be_grid = header or (not labels and could_start_grid(table[0]))
    if reading.choose({Habit.GRID: may_be_grid, Habit.LIST: labels == COLUMNS or not header}) is Habit.GRID:
        rows = list(takewhile(lambda line: line.is_on_table, table))
        columns, others = grid_columns(header, rows, reading), table[len(rows) :]
    else:
        columns, others = (labelled_columns if labels else unlabelled_columns)(table, reading)
    others = [line for line in others if line.is_on_table and line.text]
    if stock:
        refuse_strays(others, reading)
    return columns, stock or others


def _with_rows_on_table(lines: list[Line]) -> list[Line]:
    """Take `Row 1:` and so on for the table's rows and not the stock's, if the table has no other lines."""
    if any(line.is_on_table for line in lines):
        return lines
    return [
        line._replace(kind=Kind.CARDS, whole=line.text.rjust(len(line.whole))) if line.word == "row" else line
        for line in lines
    ]


def _split_stock(lines: list[Line], reading: Reading) -> tuple[list[Line], list[Line]]:
    """Return the lines of the table, and those of the stock: each that has its label, and any that follow."""
    table, stock, in_stock = list[Line](), list[Line](), False
    # Above a table with no labels, the stock must end with its own line, or else at a blank one.
    may_run_on = any(line.kind is Kind.COLUMN for line in lines)
    for line in lines:
        if line.kind is Kind.STOCK:
            stock.append(line)
            in_stock = may_run_on or not line.text
        elif line.kind is Kind.CARDS and in_stock:
            stock.append(line)
        else:
            table.append(line)
            may_run_on |= line.is_on_table
            in_stock &= may_run_on and line.kind is not Kind.COLUMN
    whole = [line for line in stock if line.word == "stock" and line.ordinal is None]
    for line in whole[1:2]:
        reading.report(FormatProblem.LABEL_REPEATED, line=line.number, text="'stock:'", first=whole[0].number)
    return table, stock
