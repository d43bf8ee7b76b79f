"""Reads the text form as people type it, and refuses a position that no game could reach."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from spider.cards import DECK_SIZE, SUITS, UNKNOWN, Card, is_card, normalize_card, parse_card
from spider.decks import DECKS, decks_of, in_order, infer_pool
from spider.errors import ParseProblem, Unreadable, quoted
from spider.numbering import parse_suits
from spider.position import COLUMNS, RUN_LENGTH, STOCK_ROWS, Column, Position
from spider.sketch import Sketch

_STOCK, _SUITS, _FINISHED = "stock", "suits", "finished"
_LABEL = re.compile(r"(?:(?:col(?:umn)? ?)?0?([0-9]{1,3})|(stock|suits|finished)) ?:", re.IGNORECASE)
_UNKNOWN = re.compile(r"(?:\?\??|xx)(?:[x×*]([1-9][0-9]?))?", re.IGNORECASE)
_SPACED_COUNT = re.compile(r"(?<=\?) ?([x×*]) ?(?=[0-9])", re.IGNORECASE)  # as in "? x 5"
# Includes a terminal's colour codes, which come along when output is saved.
_PUNCTUATION = re.compile(r'\x1b\[[0-9;]*m|[\s,;"\ufeff\u200b\x1a]+')
_SUIT_WORDS = re.compile(r"\b(?:(S)PADE|(H)EART|(D)IAMOND|(C)LUB)S?\b|\b(?:AND|NONE|0)\b")
# For each fault that says that something is missing, the label of the line that might have held it.
_LACKED: dict[object, str] = {
    ParseProblem.NO_POSITION: "1",
    ParseProblem.CARD_MISSING: _STOCK,
    ParseProblem.WRONG_COUNT: _STOCK,
    ParseProblem.SUITS_UNSETTLED: _SUITS,
    ParseProblem.FINISHED_UNSETTLED: _FINISHED,
}


class _Word(NamedTuple):
    line: int
    text: str


class _Section(NamedTuple):
    """What follows one label."""

    line: int
    words: list[_Word]


def parse_text(text: str) -> Sketch:
    sections, titles = _sections(text)
    try:
        return _sketch(sections)
    except Unreadable as error:
        lacked = str(error.arguments.get("column") or _LACKED.get(error.code, ""))
        if lacked and lacked not in sections:
            _blame_title(titles, lacked)
        raise


def check_column(column: Column) -> None:
    if column.down and not column.up:
        raise Unreadable(ParseProblem.ENDS_FACE_DOWN)
    if UNKNOWN in column.up:
        raise Unreadable(ParseProblem.UNKNOWN_FACE_UP)
    if any(Column((), column.up[:end]).run == RUN_LENGTH for end in range(len(column.up) + 1)):
        raise Unreadable(ParseProblem.FINISHED_RUN)


def check_stock(stock: Sequence[Card]) -> None:
    if len(stock) % COLUMNS or len(stock) > STOCK_ROWS * COLUMNS:
        raise Unreadable(ParseProblem.BAD_STOCK, count=len(stock))


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(error.code, line=line, **error.arguments) from None


def _sections(text: str) -> tuple[dict[str, _Section], list[_Word]]:
    """The words under each label, and the lines before the first column, which are taken for a title."""
    sections: dict[str, _Section] = {}
    titles: list[_Word] = []
    label = None
    words_read = 0
    for line, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        content = _PUNCTUATION.sub(" ", unicodedata.normalize("NFKC", raw.partition("#")[0])).strip()
        if not content:
            continue
        found, words = _labelled(content)
        if sections.keys() <= {_SUITS, _FINISHED} and not (found and _is_meant(found, words)):
            titles.append(_Word(line, content))
            continue
        with _on_line(line):
            if found:
                label = found
                if label.isdigit() and not 1 <= int(label) <= COLUMNS:
                    raise Unreadable(ParseProblem.NO_SUCH_COLUMN, column=label)
                if label in sections:
                    raise Unreadable(
                        ParseProblem.LABEL_REPEATED, text=f"'{label}:'", first=sections[label].line
                    )
                sections[label] = _Section(line, [])
            elif label != _STOCK:
                raise Unreadable(ParseProblem.NO_LABEL, text=quoted(content))
            words_read += len(words)
            if words_read > 2 * DECK_SIZE:
                raise Unreadable(ParseProblem.TOO_MANY_WORDS, most=DECK_SIZE)
            sections[label].words.extend(_Word(line, word) for word in words)
    return sections, titles


def _labelled(content: str) -> tuple[str, list[str]]:
    """A line's label, if it has one, and its words."""
    found = _LABEL.match(content)
    rest = _SPACED_COUNT.sub(r"\1", content[found.end() if found else 0 :])
    return (found[1] or found[2]).lower() if found else "", rest.replace("|", " | ").split()


def _is_meant(label: str, words: list[str]) -> bool:
    """As against a title that looks like a label, such as "12:30 on Friday"."""
    if label not in (_SUITS, _FINISHED):  # One mistyped card does not make a column a title.
        return not words or any(map(_is_card, [word for word in words if word != "|"][:3]))
    try:
        _check_words(label, words)
    except Unreadable:
        return False
    return True


def _blame_title(titles: list[_Word], lacked: str) -> None:
    """If a line that was taken for a title was meant as the one that is missing, says what is wrong there."""
    for line, content in titles:
        label, words = _labelled(content)
        with _on_line(line):
            if label == lacked:
                _check_words(label, words)
            names_it = lacked in re.findall(r"[0-9]+\b|[a-z]+", content.lower()[:12])[:2]
            if names_it or (lacked not in (_SUITS, _FINISHED) and _is_card(content.split()[-1])):
                raise Unreadable(ParseProblem.NO_LABEL, text=quoted(content))


def _check_words(label: str, words: list[str]) -> None:
    if label == _SUITS:
        _decks(words)
    elif label == _FINISHED:
        _suits(words)
    else:
        for word in words:
            _cards(word)


def _sketch(sections: dict[str, _Section]) -> Sketch:
    if not sections:
        raise Unreadable(ParseProblem.NO_POSITION)
    for number in range(1, COLUMNS + 1):
        if str(number) not in sections:
            raise Unreadable(ParseProblem.COLUMN_MISSING, column=number)
    lines: defaultdict[Card, list[int]] = defaultdict(list)
    decks: Sequence[str] = DECKS
    finished = None
    columns: dict[int, Column] = {}
    stock: tuple[Card, ...] = ()
    for label, section in sections.items():
        if label not in (_SUITS, _FINISHED):
            for word in section.words:
                with _on_line(word.line):
                    for card in _cards(word.text):
                        lines[card].append(word.line)
        words = [word.text for word in section.words]
        with _on_line(section.line):
            if label == _SUITS:
                decks = _decks(words)
            elif label == _FINISHED:
                finished = _suits(words)
            elif label == _STOCK:
                check_stock(stock := _pile(words))
            else:
                columns[int(label)] = _column(words)
    position = Position(tuple(columns[number] for number in sorted(columns)), stock)
    return Sketch(position, infer_pool(position.cards, decks, finished, lines))


def _is_card(word: str) -> bool:
    return is_card(word) or bool(_UNKNOWN.fullmatch(word))


def _cards(word: str) -> list[Card]:
    if unknown := _UNKNOWN.fullmatch(word):
        return [UNKNOWN] * int(unknown[1] or 1)
    return [] if word == "|" else [parse_card(word)]


def _pile(words: list[str]) -> tuple[Card, ...]:
    return tuple(card for word in words for card in _cards(word))


def _column(words: list[str]) -> Column:
    if words.count("|") > 1:
        raise Unreadable(ParseProblem.TWO_BARS)
    unknown = [count for count, word in enumerate(words, 1) if _UNKNOWN.fullmatch(word)]
    bar = words.index("|") if "|" in words else max(unknown, default=0)
    check_column(column := Column(_pile(words[:bar]), _pile(words[bar:])))
    return column


def _suits(words: list[str]) -> str:
    """Reads `S S H`, `♠♠♥` or `spades, spades and hearts`."""
    letters = [_SUIT_WORDS.sub(r"\1\2\3\4", normalize_card(word)) for word in words]
    for word, suits in zip(words, letters, strict=True):
        if suits.strip(SUITS):
            raise Unreadable(ParseProblem.NOT_A_SUIT, text=quoted(word))
    return in_order("".join(letters))


def _decks(words: list[str]) -> list[str]:
    """Reads a count, or the suits themselves."""
    if not words or words[0][0].isdigit():
        return decks_of(parse_suits(" ".join(words)))
    if (deck := in_order(set(_suits(words)))) not in DECKS:
        raise Unreadable(ParseProblem.BAD_SUIT_COUNT, text=quoted(" ".join(words)))
    return [deck]
