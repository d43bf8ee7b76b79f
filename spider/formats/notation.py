"""This module reads the text form of a position, tolerating the ways in which people type it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from spider.cards import DECK_SIZE, SUITS, UNKNOWN, Card, is_card, normalize_card, parse_card
from spider.decks import DECKS, decks_of, infer_pool, sorted_suits
from spider.errors import ParseProblem, Unreadable, quoted
from spider.numbering import parse_suits
from spider.position import COLUMNS, STOCK_ROWS, Column, Position
from spider.sketch import Sketch, check_column

_STOCK, _SUITS, _FINISHED = "stock", "suits", "finished"
_LABEL = re.compile(r"(?:(?:col(?:umn)? ?)?0?([0-9]{1,3})|(stock|suits|finished)) ?:", re.IGNORECASE)
_UNKNOWN = re.compile(r"(?:\?\??|xx)(?:[x×*]([1-9][0-9]?))?", re.IGNORECASE)
_SPACED_COUNT = re.compile(r"(?<=\?) ?([x×*]) ?(?=[0-9])", re.IGNORECASE)  # as in "? x 5"
# Includes a terminal's colour codes, which come along when output is saved.
_PUNCTUATION = re.compile(r'\x1b\[[0-9;]*m|[\s,;"\ufeff\u200b\x1a]+')
_SUIT_WORDS = re.compile(r"\b(?:(S)PADE|(H)EART|(D)IAMOND|(C)LUB)S?\b|\b(?:AND|NONE|0)\b")
# For each error about something missing, the label of the line that should have supplied it.
_MISSING_LABELS: dict[object, str] = {
    ParseProblem.NO_POSITION: "1",
    ParseProblem.CARD_MISSING: _STOCK,
    ParseProblem.WRONG_COUNT: _STOCK,
    ParseProblem.SUITS_UNSETTLED: _SUITS,
    ParseProblem.FINISHED_UNSETTLED: _FINISHED,
}


class _Word(NamedTuple):
    """A word is a piece of the text, with the number of the line that it is on."""

    line: int
    text: str


class _Section(NamedTuple):
    """A section holds the words that follow one label, such as `4:` or `stock:`."""

    line: int
    words: list[_Word]


def parse_text(text: str) -> Sketch:
    """Read a position that may have unknown cards, or raise `Unreadable` with the line at fault."""
    sections, titles = _split_sections(text)
    try:
        return _parse_sections(sections)
    except Unreadable as error:
        missing = str(error.arguments.get("column") or _MISSING_LABELS.get(error.code, ""))
        if missing and missing not in sections:
            _check_titles(titles, missing)
        raise


def check_stock(stock: Sequence[Card]) -> None:
    """Raise `Unreadable` unless the stock is at most five whole rows."""
    if len(stock) % COLUMNS or len(stock) > STOCK_ROWS * COLUMNS:
        raise Unreadable(ParseProblem.BAD_STOCK, count=len(stock))


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Add a line number to any `Unreadable` that is raised inside the block."""
    try:
        yield
    except Unreadable as error:
        raise Unreadable(error.code, line=line, **error.arguments) from None


def content_of(line: str) -> str:
    """Return the words of a line between single spaces, without punctuation or a `#` comment."""
    return _PUNCTUATION.sub(" ", unicodedata.normalize("NFKC", line.partition("#")[0])).strip()


def _split_sections(text: str) -> tuple[dict[str, _Section], list[_Word]]:
    """Return the section for each label, and the lines before the first column, which are titles."""
    sections: dict[str, _Section] = {}
    titles: list[_Word] = []
    label = None
    words_read = 0
    for line, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if not (content := content_of(raw)):
            continue
        found, words = _split_label(content)
        if sections.keys() <= {_SUITS, _FINISHED} and not (found and _is_real_label(found, words)):
            titles.append(_Word(line, content))
            continue
        with on_line(line):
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


def _split_label(content: str) -> tuple[str, list[str]]:
    """Return a line's label, or "" if it has none, and the words that follow it."""
    found = _LABEL.match(content)
    rest = _SPACED_COUNT.sub(r"\1", content[found.end() if found else 0 :])
    return (found[1] or found[2]).lower() if found else "", rest.replace("|", " | ").split()


def _is_real_label(label: str, words: list[str]) -> bool:
    """Return whether a line is data, and not a title with a colon such as "12:30 on Friday"."""
    if label not in (_SUITS, _FINISHED):  # One mistyped card does not make a column a title.
        return not words or any(map(_is_card, [word for word in words if word != "|"][:3]))
    try:
        _check_words(label, words)
    except Unreadable:
        return False
    return True


def _check_titles(titles: list[_Word], missing: str) -> None:
    """Raise a more precise error if a line that was skipped as a title was meant as the missing one."""
    for line, content in titles:
        label, words = _split_label(content)
        with on_line(line):
            if label == missing:
                _check_words(label, words)
            names_it = missing in re.findall(r"[0-9]+\b|[a-z]+", content.lower()[:12])[:2]
            if names_it or (missing not in (_SUITS, _FINISHED) and _is_card(content.split()[-1])):
                raise Unreadable(ParseProblem.NO_LABEL, text=quoted(content))


def _check_words(label: str, words: list[str]) -> None:
    """Raise `Unreadable` if the words cannot follow that label."""
    if label == _SUITS:
        _parse_decks(words)
    elif label == _FINISHED:
        _parse_suits(words)
    else:
        for word in words:
            _parse_word(word)


def _parse_sections(sections: dict[str, _Section]) -> Sketch:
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
                with on_line(word.line):
                    for card in _parse_word(word.text):
                        lines[card].append(word.line)
        words = [word.text for word in section.words]
        with on_line(section.line):
            if label == _SUITS:
                decks = _parse_decks(words)
            elif label == _FINISHED:
                finished = _parse_suits(words)
            elif label == _STOCK:
                check_stock(stock := _parse_pile(words))
            else:
                columns[int(label)] = _parse_column(words)
    position = Position(tuple(columns[number] for number in sorted(columns)), stock)
    return Sketch(position, infer_pool(position.cards, decks, finished, lines))


def _is_card(word: str) -> bool:
    return is_card(word) or bool(_UNKNOWN.fullmatch(word))


def _parse_word(word: str) -> list[Card]:
    """Return the cards that a word stands for: one card, several for `?x5`, or none for the bar."""
    if unknown := _UNKNOWN.fullmatch(word):
        return [UNKNOWN] * int(unknown[1] or 1)
    return [] if word == "|" else [parse_card(word)]


def _parse_pile(words: list[str]) -> tuple[Card, ...]:
    return tuple(card for word in words for card in _parse_word(word))


def _parse_column(words: list[str]) -> Column:
    """Read a column. Without a bar, the cards up to the last unknown one are face down."""
    if words.count("|") > 1:
        raise Unreadable(ParseProblem.TWO_BARS)
    unknown = [count for count, word in enumerate(words, 1) if _UNKNOWN.fullmatch(word)]
    bar = words.index("|") if "|" in words else max(unknown, default=0)
    check_column(column := Column(_parse_pile(words[:bar]), _parse_pile(words[bar:])))
    return column


def _parse_suits(words: list[str]) -> str:
    """Read suits such as `S S H`, `♠♠♥` or `spades, spades and hearts`."""
    letters = [_SUIT_WORDS.sub(r"\1\2\3\4", normalize_card(word)) for word in words]
    for word, suits in zip(words, letters, strict=True):
        if suits.strip(SUITS):
            raise Unreadable(ParseProblem.NOT_A_SUIT, text=quoted(word))
    return sorted_suits("".join(letters))


def _parse_decks(words: list[str]) -> list[str]:
    """Return the decks that a `suits:` line allows, whether it gives a count or the suits themselves."""
    if not words or words[0][0].isdigit():
        return decks_of(parse_suits(" ".join(words)))
    if (deck := sorted_suits(set(_parse_suits(words)))) not in DECKS:
        raise Unreadable(ParseProblem.BAD_SUIT_COUNT, text=quoted(" ".join(words)))
    return [deck]
