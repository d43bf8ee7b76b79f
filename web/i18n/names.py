"""These functions name cards, games, dates and amounts in the present language."""

from collections.abc import Sequence
from datetime import date, timedelta

from spider import Card
from spider.game.records import Kind, Outcome
from spider.game.start import Start
from spider.review import format_percent
from web.i18n.catalogue import N_, NP_, Phrase, _, current, ngettext
from web.i18n.nouns import PLAIN, Noun, in_form

NONE = "–"  # where there is no figure

PRINTED_RANKS = NP_("the ranks on the cards, between spaces", "A 2 3 4 5 6 7 8 9 10 J Q K")

_A_MONDAY = date(2024, 1, 1)
_RANKS = (
    *(NP_("rank", "ace"), NP_("rank", "2"), NP_("rank", "3"), NP_("rank", "4"), NP_("rank", "5")),
    *(NP_("rank", "6"), NP_("rank", "7"), NP_("rank", "8"), NP_("rank", "9"), NP_("rank", "10")),
    *(NP_("rank", "jack"), NP_("rank", "queen"), NP_("rank", "king")),
)
_CARDS = {
    "S": NP_("card", "{rank} of spades"),
    "H": NP_("card", "{rank} of hearts"),
    "D": NP_("card", "{rank} of diamonds"),
    "C": NP_("card", "{rank} of clubs"),
}
_SUITS = {"S": N_("Spades"), "H": N_("Hearts"), "D": N_("Diamonds"), "C": N_("Clubs")}
_SUIT_COUNTS = {1: N_("One suit"), 2: N_("Two suits"), 4: N_("Four suits")}
_GRADES = {"any": N_("Any"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
_KINDS = {
    Kind.ORDINARY: NP_("a kind of game", "Normal"),
    Kind.OPEN: NP_("a kind of game", "Open"),
    Kind.STRICT: NP_("a kind of game", "Strict"),
}
_GAMES = {
    Kind.ORDINARY: N_("{suits}, game {number}"),
    Kind.OPEN: N_("{suits}, open game {number}"),
    Kind.STRICT: N_("{suits}, strict game {number}"),
}
_OUTCOMES = {
    Outcome.WON: N_("Won"),
    Outcome.WON_WITH_HELP: N_("With help"),
    Outcome.ABANDONED: N_("Given up"),
    Outcome.PLAYING: N_("Unfinished"),
}


def rank(value: int, form: str = PLAIN) -> Noun:
    return Noun.of(lambda asked: in_form(_(_RANKS[value - 1]), asked), form)


def card(value: Card) -> Noun:
    """Return the card's name, whose rank takes the same grammatical form as the whole."""
    return Noun.of(lambda form: in_form(_(_CARDS[value.suit]), form).format(rank=rank(value.rank, form)))


def printed_ranks() -> list[str]:
    """Return the ranks as they are printed on the cards, from the ace up."""
    return _(PRINTED_RANKS).split()


def suit(letter: str) -> str:
    return _(_SUITS[letter])


def suit_count(suits: int) -> str:
    return _(_SUIT_COUNTS[suits])


def grade(value: str) -> str:
    return _(_GRADES[value])


def game_kind(value: Kind) -> str:
    return _(_KINDS[value])


def outcome(value: Outcome) -> str:
    return _(_OUTCOMES[value])


def moves(count: int) -> str:
    return ngettext("{count:,} move", "{count:,} moves", count).format(count=count)


def duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def listed(items: Sequence[str]) -> str:
    return Phrase.of(lambda: current().conventions.all_of(items))


def either(items: Sequence[str]) -> str:
    return Phrase.of(lambda: current().conventions.one_of(items))


def percent(share: float) -> str:
    return format_percent(share, current().conventions.percent)


def win_rate(won: int, played: int) -> str:
    return percent(won / played) if played else NONE


def weekdays() -> list[str]:
    """Return the names of the days, in the order of a calendar's columns."""
    conventions = current().conventions
    first = _A_MONDAY + timedelta(days=conventions.first_weekday())
    return [conventions.day(first + timedelta(days=offset), "weekday") for offset in range(7)]


def weekday_column(day: date) -> int:
    return (day.weekday() - current().conventions.first_weekday()) % 7


def month(day: date) -> str:
    return current().conventions.day(day, "month")


def long_date(day: date) -> str:
    return current().conventions.day(day, "long")


def short_date(day: date) -> str:
    return current().conventions.day(day, "short")


def game(suits: int, number: int | None, daily: str = "", kind: Kind = Kind.ORDINARY) -> str:
    if daily:
        day = long_date(date.fromisoformat(daily))
        return _("{suits}, daily game of {date}").format(suits=suit_count(suits), date=day)
    if not number:
        return _("{suits}, your own position").format(suits=suit_count(suits))
    return _(_GAMES[kind]).format(suits=suit_count(suits), number=number)


def other_rules(start: Start) -> list[str]:
    """Return the sentence that goes with a verdict, if the game is from a program with other rules."""
    text = _("This answer is for our rules. {program} also allows a deal while a column is empty.")
    return [text.format(program=start.origin)] if start.has_other_rules else []
