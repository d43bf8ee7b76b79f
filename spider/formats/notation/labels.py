"""This module decides which lines are labelled as columns, as against titles such as `Game 7:`."""

import re
from collections import Counter

from spider.formats.notation.lines import COLUMN_NAMES, NUMBERED, Kind, Line
from spider.position import COLUMNS

_LETTERED = re.compile(r"()([A-J])(?=[\s,;]|$)")
_USUAL_WORDS = ("", "col", "column", "pile")

_Columns = dict[int, Line]  # by each line's index in the text, and with its column's number as its ordinal


def with_columns(lines: list[Line]) -> list[Line]:
    """Return the lines with each labelled one settled as a column, as other cards, or as prose."""
    columns = _counting_up(lines) or _named(lines) or _numbered(lines)
    return [
        columns[at]._replace(kind=Kind.COLUMN) if at in columns else _no_column(line)
        for at, line in enumerate(lines)
    ]


def _no_column(line: Line) -> Line:
    if line.kind is not Kind.LABELLED:
        return line
    return line._replace(kind=Kind.CARDS if line.has_cards else Kind.PROSE)


def _counting_up(lines: list[Line]) -> _Columns:
    """Find ten lines whose first words count up, as in `1 KS` or `A KS`. Alone, each could be a card."""
    unlabelled = {at: line for at, line in enumerate(lines) if line.kind in (Kind.CARDS, Kind.PROSE)}
    for pattern in (NUMBERED, _LETTERED):
        starts = [(at, label) for at, line in unlabelled.items() if (label := pattern.match(line.text))]
        for first in range(len(starts) - COLUMNS + 1):
            ten = starts[first : first + COLUMNS]
            if "".join(label[2] for _, label in ten) in COLUMN_NAMES:
                columns = {at: lines[at].labelled(Kind.COLUMN, label) for at, label in ten}
                return columns if pattern is NUMBERED else _in_order(columns)
    return {}


def _named(lines: list[Line]) -> _Columns:
    """Find ten lines whose labels have no number, as in `a)`, `IV:` or `:`."""
    labelled = {
        at: line for at, line in enumerate(lines) if line.kind is Kind.LABELLED and _could_be_column(line)
    }
    if len(labelled) < COLUMNS or sum(line.ordinal is not None for line in labelled.values()) > COLUMNS / 2:
        return {}
    named = [(at, line) for at, line in labelled.items() if line.ordinal is None]
    while len(named) > COLUMNS and not named[0][1].text and len(named[0][1].word) > len("viii"):
        del named[0]  # It is a heading, such as "Tableau:".
    return _in_order(dict(named[:COLUMNS]))


def _numbered(lines: list[Line]) -> _Columns:
    """Find the lines whose labels have a number after the word that most of them share."""
    numbered = {
        at: line for at, line in enumerate(lines) if line.kind is Kind.LABELLED and line.ordinal is not None
    }
    words = Counter(line.word for line in numbered.values() if _could_be_column(line))
    word = max(words, key=words.__getitem__, default="")
    if not words or (words[word] == 1 and word not in _USUAL_WORDS):
        return {}
    columns = {at: line for at, line in numbered.items() if line.word == word and _could_be_column(line)}
    # A line with another word, or with no card that can be read, is a column only if that column is missing.
    found = {line.ordinal for line in columns.values()}
    missing = set(range(1, COLUMNS + (0 not in found))) - found
    spare = {line.ordinal: at for at, line in numbered.items() if line.word in (word, *_USUAL_WORDS)}
    return columns | {at: lines[at] for ordinal, at in spare.items() if ordinal in missing}


def _could_be_column(line: Line) -> bool:
    return line.has_cards or not line.text


def _in_order(columns: _Columns) -> _Columns:
    return {at: line._replace(ordinal=ordinal) for ordinal, (at, line) in enumerate(columns.items(), 1)}
