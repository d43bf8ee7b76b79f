"""This module takes a text through one reading, and checks the position that comes of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from spider.cards import DECK_SIZE, UNKNOWN, Card
from spider.decks import DECKS, CardPool, infer_pool
from spider.errors import ParseProblem, Place, Unreadable, quoted
from spider.formats.notation.faces import column_words, count_breaks
from spider.formats.notation.habits import Reading
from spider.formats.notation.layout import read_layout
from spider.formats.notation.lines import Kind, Line
from spider.formats.notation.settings import Settings
from spider.formats.notation.stock import stock_words
from spider.formats.notation.words import Pile, Spelling, Word
from spider.formats.problems import FormatProblem
from spider.numbering import deal
from spider.position import COLUMNS, STOCK_ROWS, Column, Position
from spider.sketch import Sketch, check_column, check_stock


def assemble(lines: list[Line], settings: Settings, reading: Reading) -> Sketch:
    """Return as much of a position as the lines give, and report what is wrong with it to the reading."""
    column_piles, stock_lines = read_layout(lines, reading)
    piles = [*column_piles, *(Pile().extended(line.text, line.number) for line in stock_lines)]
    spelling = Spelling.of(piles, settings.decks[0][0])
    _refuse_flood(chain.from_iterable(map(spelling.words, piles)))
    stock = stock_words(stock_lines, spelling, reading)
    columns = column_words(column_piles, spelling, STOCK_ROWS - len(_cards(stock)) // COLUMNS, reading)
    reading.problems[:0] = _faulty_words([*columns, stock])

    position = Position(tuple(_column(*each, reading) for each in enumerate(columns)), _stock(stock, reading))
    if len(column_piles[-1].lines) == 1 and all(line.kind is not Kind.COLUMN for line in lines):
        _check_last_column(position.columns[-1], reading)
    if not stock_lines:
        position = _as_fresh_deal(position)
    if spelling.only_suit and position.cards:
        if len(settings.decks[0]) > 1:
            reading.report(FormatProblem.SUITS_MISSING)
        settings = settings._replace(decks=[spelling.only_suit])
    return Sketch(position, _pool(position, [*columns, stock], settings, reading))


def _refuse_flood(words: Iterable[Word]) -> None:
    count = 0
    for word in words:
        if (count := count + max(len(word.cards), 1)) > 3 * DECK_SIZE:
            raise Unreadable(FormatProblem.TOO_MANY_WORDS, line=word.line, most=DECK_SIZE)


def _cards(words: list[Word]) -> tuple[Card, ...]:
    return tuple(card for word in words for card in word.cards)


def _places(piles: list[list[Word]]) -> Iterator[tuple[Place, Card, Word]]:
    """Yield each card, with its place and the word that names it."""
    for index, words in enumerate(piles):
        cards = ((card, word) for word in words for card in word.cards)
        yield from ((Place(index, row), *each) for row, each in enumerate(cards))


def _faulty_words(piles: list[list[Word]]) -> list[Unreadable]:
    return [
        Unreadable(word.problem, line=word.line, places=[place], text=quoted(word.text))
        for place, _, word in _places(piles)
        if word.problem
    ]


def _column(index: int, words: list[Word], reading: Reading) -> Column:
    hidden = next((row for row, word in enumerate(words) if not word.is_down), len(words))
    column = Column(_cards(words[:hidden]), _cards(words[hidden:]))
    for row, word in enumerate(words[hidden:], hidden):
        if word.is_down or word.is_unknown:
            problem = ParseProblem.UNKNOWN_FACE_UP if word.is_unknown else FormatProblem.DOWN_ON_UP
            reading.report(problem, line=word.line, places=[Place(index, len(_cards(words[:row])))])
            return column
    try:
        if not any(word.problem for word in words):
            check_column(column)
    except Unreadable as error:
        reading.report(error.code, line=words[-1].line, places=[Place(index, column.height - 1)])
    return column


def _stock(words: list[Word], reading: Reading) -> tuple[Card, ...]:
    try:
        check_stock(_cards(words))
    except Unreadable as error:
        reading.report(error.code, line=words[0].line, **error.arguments)
    return _cards(words)


def _check_last_column(column: Column, reading: Reading) -> None:
    """Report a tenth line with no label that must be a row of the stock, since no deals could pile it up."""
    if not column.down and len(column.up) == COLUMNS and count_breaks(column.up) > STOCK_ROWS:
        reading.report(FormatProblem.TOO_FEW_COLUMNS, count=COLUMNS - 1)


def _as_fresh_deal(position: Position) -> Position:
    """Add the hidden cards to a fresh deal that was written without its stock, or as ten cards alone."""
    blank = deal(1, 1).with_cards([UNKNOWN] * DECK_SIZE)
    if any(len(column.up) != 1 for column in position.columns):
        return position
    if not position.face_down:
        pairs = zip(blank.columns, position.columns, strict=True)
        return Position(tuple(Column(hidden.down, column.up) for hidden, column in pairs), blank.stock)
    is_fresh = position.face_down == blank.face_down
    return position._replace(stock=(UNKNOWN,) * STOCK_ROWS * COLUMNS) if is_fresh else position


def _pool(position: Position, piles: list[list[Word]], settings: Settings, reading: Reading) -> CardPool:
    """Return the pool that the cards come from, or report the cards that fit none."""
    lines, places = defaultdict[Card, list[int]](list), defaultdict[object, list[Place]](list)
    for place, card, word in _places(piles):
        lines[card].append(word.line)
        places[card].append(place)
    finished = settings.finished
    try:
        pool = infer_pool(
            position.cards, settings.decks, finished if isinstance(finished, str) else None, lines
        )
    except Unreadable as error:
        is_surplus = error.code in (ParseProblem.SURPLUS, ParseProblem.FOREIGN_SUIT)
        at_fault = places[error.arguments["card"]] if is_surplus else []
        reading.report(error.code, line=error.line, places=at_fault, **error.arguments)
        return CardPool(DECKS[-1])
    if isinstance(finished, int) and finished != len(pool.finished):
        reading.report(ParseProblem.WRONG_FINISHED, count=len(position.cards))
    return pool
