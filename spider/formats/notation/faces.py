"""This module decides which cards of each column lie face down.

Each step knows one habit, and rewrites it as a bar or as a mark on each face-down card.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from spider.cards import Card
from spider.errors import Place
from spider.formats.notation.counts import take_counts
from spider.formats.notation.habits import Habit, Reading
from spider.formats.notation.words import DOWN, UP, Pile, Spelling, Word
from spider.formats.problems import FormatProblem

Words = list[Word]

_HALVES = re.compile(rf"(?is)\A(\s*){DOWN}:(?: ?(?:-|none)(?=[\s,;]))?(.*?)\b{UP}:")
_ENCLOSED = re.compile(r"(\s*)[\[({]([^\[\]]*)[\])}]")
_EACH_ENCLOSED = re.compile(r"\s*(?:\[[^\[\]\s,]+\][\s,;]*)+")
_MARKING_BARS = re.compile(r"\s*(?:\|[^\s,;|]++[\s,;]*+)++[^|]*")


def column_words(piles: list[Pile], spelling: Spelling, rows_dealt: int, reading: Reading) -> list[Words]:
    """Return the words of each column from its deepest card, with every face-down one marked and no bar."""
    texts = _without_plain_brackets([_HALVES.sub(r"\1\2|", pile.text) for pile in piles])
    counted = take_counts(
        _mark_after_bars(texts, reading), ranks_alone=bool(spelling.only_suit), reading=reading
    )
    columns = [
        _mark_first(list(spelling.words(pile._replace(text=text))), count)
        for pile, (text, count) in zip(piles, counted, strict=True)
    ]
    columns = _deepest_first(_mark_lower_case(columns, reading), rows_dealt, reading)
    for index, words in enumerate(columns):
        for bar in [word for word in words if word.is_bar][1:2]:
            reading.report(FormatProblem.TWO_BARS, line=bar.line, places=[Place(index)])
    return list(map(_mark_before_bar, _mark_unmarked(columns, rows_dealt, reading)))


def _without_plain_brackets(texts: list[str]) -> list[str]:
    """Remove brackets that enclose every column, or every card, and so cannot mean face down."""
    if all(_ENCLOSED.fullmatch(text) for text in texts if text):
        return [_ENCLOSED.sub(r"\1\2", text) for text in texts]
    if all(_EACH_ENCLOSED.fullmatch(text) for text in texts if text):
        return [re.sub(r"[\[\]]", " ", text) for text in texts]
    return texts


def _mark_after_bars(texts: list[str], reading: Reading) -> list[str]:
    """Read `|4D |9S 3C`, in which a bar stands before each face-down card."""
    barred = [text for text in texts if "|" in text]
    could_mark = barred and all(map(_MARKING_BARS.fullmatch, barred))
    one_in_each = all(text.count("|") == 1 for text in texts if text)
    habit = reading.choose({Habit.BAR_DIVIDES: one_in_each or not could_mark, Habit.BAR_MARKS: could_mark})
    return [text.replace("|", " ~") for text in texts] if habit is Habit.BAR_MARKS else texts


def _mark_lower_case(columns: list[Words], reading: Reading) -> list[Words]:
    """Read `4d 9s 3C`. The habit is sure if nothing else marks a card, and most columns show it."""
    known = [[word for word in words if word.is_known] for words in columns]
    cases = [case for words in known if (case := "".join(word.case for word in words))]  # such as "aaA"
    mixed = sum(case[0] != case[-1] for case in cases)
    is_sure = 2 * mixed > len(cases) and not any(
        word.is_down or word.is_bar for words in columns for word in words
    )
    is_possible = mixed and all(re.fullmatch("a*A+", case) for case in cases)
    if (
        reading.choose({Habit.ANY_CASE: not is_sure, Habit.LOWER_CASE_DOWN: is_sure or is_possible})
        is Habit.ANY_CASE
    ):
        return columns
    if not all(word.case for words in known for word in words):
        reading.report(FormatProblem.CASE_UNCLEAR)
    return [
        [word.face_down if word.is_known and word.case == "a" else word for word in words]
        for words in columns
    ]


def _deepest_first(columns: list[Words], rows_dealt: int, reading: Reading) -> list[Words]:
    """Turn the columns round if they start with the top card, as in `KS ? ? ? ?`."""
    turned, filled = [words[::-1] for words in columns], [words for words in columns if words]
    if sum(words[-1].is_unknown for words in filled) > 1 and not any(words[0].is_unknown for words in filled):
        face_up = [[word for word in words if word.is_known] for words in columns]
        as_written, as_turned = (sum(_breaks(words[::step]) for words in face_up) for step in (1, -1))
        likely = {Habit.DEEPEST_FIRST: False, Habit.TOP_FIRST: as_turned <= as_written}
    else:
        is_tidier = 2 * sum(map(_breaks, turned)) < sum(map(_breaks, columns))
        only_turned = _could_arise(turned, rows_dealt) and not _could_arise(columns, rows_dealt)
        likely = {Habit.DEEPEST_FIRST: True, Habit.TOP_FIRST: is_tidier and only_turned}
    return turned if reading.choose(likely) is Habit.TOP_FIRST else columns


def _mark_unmarked(columns: list[Words], rows_dealt: int, reading: Reading) -> list[Words]:
    """Doubt a table with no face-down card, if play could not lead to it or its columns are in two groups."""
    if any(word.is_down or not word.is_known for words in columns for word in words):
        return columns
    breaks = [[row for row, word in enumerate(words) if row and word.starts_group] for words in columns]
    has_groups = (
        max(map(len, breaks)) == 1
        and sum(bool(rows) and len(words) > 2 for rows, words in zip(breaks, columns, strict=True)) > 1
    )
    is_doubtful = not has_groups and not _could_arise(columns, rows_dealt)
    match reading.choose(
        {Habit.ALL_UP: True, Habit.LAST_UP: is_doubtful, Habit.FIRST_GROUP_DOWN: has_groups}
    ):
        case Habit.LAST_UP:
            return [_mark_first(words, len(words) - 1) for words in columns]
        case Habit.FIRST_GROUP_DOWN:
            return [
                _mark_first(words, min(rows, default=0)) for words, rows in zip(columns, breaks, strict=True)
            ]
    return columns


def _could_arise(columns: list[Words], rows_dealt: int) -> bool:
    """Return whether play could lead here. Only a deal can put a card on one that is not a rank higher."""
    return max(map(_breaks, columns)) <= rows_dealt


def count_breaks(cards: Iterable[Card]) -> int:
    """Return how many of the cards lie on one that is not a rank higher."""
    return sum(not card.fits_on(under) for under, card in pairwise(cards))


def _breaks(words: Words) -> int:
    return count_breaks(card for word in _mark_before_bar(words) if not word.is_down for card in word.cards)


def _mark_before_bar(words: Words) -> Words:
    """Mark the cards before the bar and remove it. With no bar, mark those up to the last unknown one."""
    bars = [row for row, word in enumerate(words) if word.is_bar]
    unknown = [row + 1 for row, word in enumerate(words) if word.is_unknown]
    return [
        word for word in _mark_first(words, bars[0] if bars else max(unknown, default=0)) if not word.is_bar
    ]


def _mark_first(words: Words, count: int) -> Words:
    return [word.face_down if row < count else word for row, word in enumerate(words)]
