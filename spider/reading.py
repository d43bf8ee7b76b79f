"""Reads a position as people type and save it, and refuses one that no game could reach."""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from spider.cards import ACE, DECK_SIZE, KING, SUIT_COUNTS, SUITS, Card, deck, is_card, parse_card
from spider.errors import Unreadable, quoted
from spider.position import COLUMNS, RUN_LENGTH, STOCK_ROWS, Column, Position

MAX_POSITION_BYTES = 1_000_000

_STOCK = "stock"
_LABEL = re.compile(r"(?:(?:col(?:umn)? ?)?0?([0-9]{1,3})|(stock)) ?:", re.IGNORECASE)
# Includes a terminal's colour codes, which come along when output is saved.
_PUNCTUATION = re.compile(r'\x1b\[[0-9;]*m|[\s,;"\ufeff\u200b\x1a]+')
_ORDINALS = {3: "third", 5: "fifth", 9: "ninth"}


class _Word(NamedTuple):
    line: int
    text: str


class _Section(NamedTuple):
    """What follows one label."""

    line: int
    words: list[_Word]


def read_position(data: bytes) -> Position:
    """Reads the bytes of a file, in UTF-8, UTF-16 or a Windows code page."""
    _check_size(len(data))
    return parse_position(_decoded(data))


def parse_position(text: str) -> Position:
    _check_size(len(text))
    sections = _sections(text)
    stock = sections.pop(_STOCK, _Section(0, []))
    for number in range(1, COLUMNS + 1):
        if str(number) not in sections:
            raise Unreadable(f"column {number} is missing; write an empty one as '{number}:'")
    position = Position(
        tuple(_column(sections[str(number)]) for number in range(1, COLUMNS + 1)), _cards(stock.words)
    )
    words = [word for section in [*sections.values(), stock] for word in section.words if word.text != "|"]
    _check_no_surplus(sorted(words, key=lambda word: word.line))
    if len(position.stock) % COLUMNS or position.rows_left > STOCK_ROWS:
        raise Unreadable(
            f"line {stock.line}: the stock must be up to five rows of ten, not {len(position.stock)} cards"
        )
    _check_whole_runs(Counter(_cards(words)))
    return position


def _check_size(size: int) -> None:
    if size > MAX_POSITION_BYTES:
        raise Unreadable("the input is over 1 MB, far too large for a position")


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data.count(0) > len(data) // 4:
        # UTF-16 without a mark: the zero half of each ASCII letter shows the byte order.
        encoding = "utf-16-be" if data[0::2].count(0) > data[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    # An old code page can only affect a title or a comment; a spoilt card is still refused by name.
    return data.decode(encoding, errors="replace")


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(f"line {line}: {error}") from None


def _sections(text: str) -> dict[str, _Section]:
    """The words under each label. Lines before the first label are a title."""
    sections: dict[str, _Section] = {}
    label = None
    words_read = 0
    for line, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        content = _PUNCTUATION.sub(" ", unicodedata.normalize("NFKC", raw.partition("#")[0])).strip()
        found = _LABEL.match(content)
        if found and not label and not _holds_cards(content[found.end() :]):
            continue  # a title that looks like a label, such as "12:30 on Friday"
        if not content or not (found or label):
            continue
        with _on_line(line):
            if found:
                label, content = (found[1] or _STOCK), content[found.end() :]
                if label != _STOCK and not 1 <= int(label) <= COLUMNS:
                    raise Unreadable(f"there is no column {label}")
                if label in sections:
                    raise Unreadable(f"{quoted(found[0])} was given on line {sections[label].line} already")
                sections[label] = _Section(line, [])
            elif label != _STOCK:
                raise Unreadable(f"expected a column such as '4:', or 'stock:', not {quoted(content)}")
            words = content.replace("|", " | ").split()
            words_read += len(words)
            if words_read > 2 * DECK_SIZE:
                raise Unreadable(f"far more than {DECK_SIZE} cards")
            sections[label].words.extend(_Word(line, word) for word in words)
    if not sections:
        raise Unreadable("no position found: expected lines such as '1: 7D QD | 3C'")
    return sections


def _holds_cards(text: str) -> bool:
    """Or is empty, as a column may be. One mistyped card does not make a column a title."""
    words = text.replace("|", " ").split()
    return not words or any(is_card(word) for word in words[:3])


def _cards(words: list[_Word]) -> tuple[Card, ...]:
    cards = []
    for word in words:
        with _on_line(word.line):
            cards.append(parse_card(word.text))
    return tuple(cards)


def _column(section: _Section) -> Column:
    bars = [index for index, word in enumerate(section.words) if word.text == "|"]
    if len(bars) > 1:
        raise Unreadable(f"line {section.line}: more than one bar")
    bar = bars[0] if bars else -1
    column = Column(_cards(section.words[: max(bar, 0)]), _cards(section.words[bar + 1 :]))
    if column.down and not column.up:
        raise Unreadable(f"line {section.line}: the last card of a column must be face up")
    if any(Column((), column.up[:end]).run == RUN_LENGTH for end in range(len(column.up) + 1)):
        raise Unreadable(f"line {section.line}: a finished run would have left the table")
    return column


def _check_no_surplus(words: list[_Word]) -> None:
    cards = _cards(words)
    held = Counter(cards)
    # The deck that fits best puts the blame on the mistyped card, and not on its neighbours.
    allowed = min((Counter(deck(suits)) for suits in SUIT_COUNTS), key=lambda full: (held - full).total())
    seen: Counter[Card] = Counter()
    for word, card in zip(words, cards, strict=True):
        seen[card] += 1
        if not allowed[card]:
            raise Unreadable(f"line {word.line}: {card} is not of this game's suits")
        if seen[card] > allowed[card]:
            raise Unreadable(f"line {word.line}: a {_ORDINALS[seen[card]]} {card}")


def _check_whole_runs(held: Counter[Card]) -> None:
    for suit in SUITS:
        counts = {Card(rank, suit): held[Card(rank, suit)] for rank in range(ACE, KING + 1)}
        usual = Counter(counts.values()).most_common(1)[0][0]
        for card, count in counts.items():
            if count != usual:
                fault = f"a {card} is missing" if count < usual else f"one {card} too many"
                raise Unreadable(f"{fault}: the cards that are absent must be whole runs")
