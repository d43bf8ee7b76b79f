"""This module reads a count of face-down cards at the start of a column, as in `(5) KS` or `5 hidden, KS`."""

import re

from spider.formats.notation.habits import Habit, Reading
from spider.formats.notation.words import DOWN, UP

_COUNT = re.compile(
    rf"""(?ix)
    \s* (?P<bracket> [(\[<{{+] [ ]? )? (?P<before> {DOWN} :? [ ]? )? (?P<count> [0-9]{{1,2}} )
    (?P<after> (?: [ ]cards? )? [ ]? {DOWN} (?: [ ]cards? )? | [x?] (?![\w?]) )?
    (?: [ ]?[)\]>}}] | (?! [^\s,;:+|/] | [ ][♠♥♦♣](?!\w) ) )
    [ \t,;:]* (?P<bar> [|/+] | -[ ] | (?: then | and | plus | {UP} ) \b :? )?
    (?! [^|]* \| )
    """
)


def take_counts(texts: list[str], *, ranks_alone: bool, reading: Reading) -> list[tuple[str, int]]:
    """Return each column's text without its count, and how many of the cards in that text lie face down."""
    counts = [_COUNT.match(text) for text in texts]
    is_worded = any(count and (count["before"] or count["after"]) for count in counts)
    # A bare number is a rank where ranks stand alone. Elsewhere, just one is a card that has lost its suit.
    if ranks_alone or sum(map(bool, counts)) == 1:
        signs = ("before", "after") if is_worded else ("bracket", "bar")
        counts = [count if count and any(count.group(*signs)) else None for count in counts]
    rests = [_after(count) if count else text for count, text in zip(counts, texts, strict=True)]
    may_be_cards = ranks_alone and not is_worded
    are_counts = any(counts) and not (may_be_cards and re.search(r"[|(\[<?]", "".join(rests)))
    habit = reading.choose(
        {
            Habit.NUMBER_IS_CARD: may_be_cards or not are_counts,
            Habit.NUMBER_COUNTS_UNKNOWN: are_counts,
            Habit.NUMBER_COUNTS_LISTED: are_counts,
        }
    )
    if habit is Habit.NUMBER_IS_CARD:
        return [(text, 0) for text in texts]
    columns = [(rest, int(count["count"]) if count else 0) for rest, count in zip(rests, counts, strict=True)]
    if habit is Habit.NUMBER_COUNTS_LISTED:
        return columns
    return [(f"?x{count} {rest}" if count else rest, 0) for rest, count in columns]


def _after(count: re.Match[str]) -> str:
    """Return the text after a count, on the same lines as before."""
    return "\n" * count[0].count("\n") + count.string[count.end() :]
