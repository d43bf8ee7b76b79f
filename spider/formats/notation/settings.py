"""This module reads the lines that describe a position, such as `suits: 2` and `finished: S H`."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spider.cards import SUITS, is_card, normalize_card, parse_card
from spider.decks import DECKS, decks_of, sorted_suits
from spider.errors import ParseProblem, Unreadable, on_line, quoted
from spider.formats.notation.habits import Habit
from spider.formats.notation.lines import Kind, Line
from spider.formats.problems import FormatProblem
from spider.numbering import parse_suits

_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4"}
_COUNT = re.compile(r"(?i)([0-9]+|one|two|three|four)(?:[ -](?:suits?|runs?)|/8)?(?: \([\w ]*\))?")
_SUIT_NAME = re.compile(r"\b(?:(S)PADE|(H)EART|(D)IAMOND|(C)LUB)S?\b|\b(?:AND|NONE|[SHDC]-0)\b")


class Settings(NamedTuple):
    """The settings are what a text says about its deck, its finished runs and its own habits."""

    decks: Sequence[str] = DECKS
    finished: str | int | None = None  # the suit of each finished run, or only how many there are
    habits: tuple[Habit, ...] = ()


def read_settings(lines: Iterable[Line]) -> Settings:
    """Return the settings among the lines. A faulty one raises `Unreadable`, and is never skipped."""
    settings, seen = Settings(), dict[str, int]()
    for line in (line for line in lines if line.kind is Kind.SETTING):
        text = " ".join(re.sub(r"[,;\[\]]", " ", line.text).split())
        with on_line(line.number):
            if line.word == "read":
                settings = settings._replace(habits=(*settings.habits, *map(_habit, line.text.split(","))))
                continue
            name = "suits" if line.word.startswith("suit") else "finished"
            if (first := seen.setdefault(name, line.number)) != line.number:
                raise Unreadable(FormatProblem.LABEL_REPEATED, text=f"'{name}:'", first=first)
            if name == "suits":
                settings = settings._replace(decks=_decks(text))
            else:
                settings = settings._replace(finished=_finished(text))
    return settings


def _habit(text: str) -> Habit:
    try:
        return Habit(" ".join(text.lower().split()))
    except ValueError:
        raise Unreadable(FormatProblem.NOT_A_HABIT, text=quoted(text.strip())) from None


def _count(text: str) -> str:
    """Return the digits of a count such as `2` or `two suits`, or nothing if the text is not one."""
    return _NUMBERS.get(found[1].lower(), found[1]) if (found := _COUNT.fullmatch(text)) else ""


def _decks(text: str) -> list[str]:
    """Return the decks that a `suits:` line allows, whether it gives a count or the suits themselves."""
    if _count(text) or not text or text[0].isdigit():
        return decks_of(parse_suits(_count(text) or text))
    if (deck := sorted_suits(set(_suits(text.split())))) not in DECKS:
        raise Unreadable(ParseProblem.BAD_SUIT_COUNT, text=quoted(text))
    return [deck]


def _finished(text: str) -> str | int:
    """Read the finished runs, given by their number, their suits, their kings or all their cards."""
    if 0 < len(count := _count(text)) < 3:
        return int(count)
    words = text.split()
    if not (words and all(map(is_card, words))):
        return _suits(words)
    cards = list(map(parse_card, words))
    return sorted_suits(card.suit for card in cards if card.rank == cards[0].rank)


def _suits(words: list[str]) -> str:
    """Read suits such as `S S H`, `♠♠♥` or `spades, spades and hearts`."""
    letters = [_SUIT_NAME.sub(r"\1\2\3\4", normalize_card(word)) for word in words]
    for word, suits in zip(words, letters, strict=True):
        if suits.strip(SUITS):
            raise Unreadable(FormatProblem.NOT_A_SUIT, text=quoted(word))
    return sorted_suits("".join(letters))
