"""This module draws a position as a picture that stands alone. Nothing about a hidden card is in it."""

from collections.abc import Iterator

from spider import Card, Column, Position
from spider.position import COLUMNS, RUNS_TO_WIN
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.ui.markup import Markup, tag

_WIDTH, _HEIGHT, _MARGIN, _TOP = 104, 140, 14, 72  # of a card, between cards, and above the columns
_BACK_STRIP, _FACE_STRIP = 13, 38
_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_AS_TEXT = "\ufe0e"  # so that a suit is never drawn as an emoji


def picture(position: Position, title: str) -> str:
    """Return the position as an SVG document."""
    width = COLUMNS * (_WIDTH + _MARGIN) + _MARGIN
    tallest = max(len(down) * _BACK_STRIP + len(up) * _FACE_STRIP for down, up in position.columns)
    height = _TOP + tallest + _HEIGHT
    rows = ngettext("{count} row to deal", "{count} rows to deal", position.rows_left)
    runs = _("{runs} of {most} runs").format(runs=position.runs_finished, most=RUNS_TO_WIN)
    figures = f"{rows.format(count=position.rows_left)} · {runs}"
    return tag(
        "svg",
        tag("rect", width=width, height=height, fill="#146a45"),
        tag("text", title, x=_MARGIN, y=44, fill="#fff", font_size=22),
        tag("text", figures, x=width - _MARGIN, y=44, fill="#fff", font_size=22, text_anchor="end"),
        *(shape for index, column in enumerate(position.columns) for shape in _column(index, column)),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        font_family="Inter, system-ui, sans-serif",
        font_weight=700,
    )


def _column(index: int, column: Column) -> Iterator[Markup]:
    x, y = _MARGIN + index * (_WIDTH + _MARGIN), _TOP
    yield _card(x, y, "#0002", "#fff4")
    for _hidden in column.down:
        yield _card(x, y, "#a52435", "#fff")
        y += _BACK_STRIP
    for row, card in enumerate(column.up, 1):
        yield _card(x, y, "#fffefb", "#0005")
        yield _ink(card, names.printed_ranks()[card.rank - 1], x=x + 8, y=y + 30, font_size=30)
        if row == len(column.up):
            yield _ink(card, "", x=x + _WIDTH // 2, y=y + 116, font_size=80, text_anchor="middle")
        y += _FACE_STRIP


def _card(x: int, y: int, fill: str, edge: str) -> Markup:
    return tag("rect", x=x, y=y, width=_WIDTH, height=_HEIGHT, rx=8, fill=fill, stroke=edge)


def _ink(card: Card, rank: str, **place: object) -> Markup:
    colour = "#c4161f" if card.suit in "HD" else "#171a21"
    return tag("text", rank + _SYMBOLS[card.suit] + _AS_TEXT, fill=colour, **place)
