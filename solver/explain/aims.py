"""This module defines what a move can be for. The page needs these values before it needs purposes.py."""

from enum import StrEnum, auto
from typing import NamedTuple

from solver.explain.mentions import Mention
from spider import Card


class Aim(StrEnum):
    """An aim is a kind of purpose. Each comment says what the purpose's `cards`, `card` and `column` mean."""

    # This move or a later one reaches these aims. The most important come first.
    FINISH_RUN = auto()  # the cards leave the table
    TURN_CARD = auto()  # the cards leave the column, and a card turns there
    EMPTY_COLUMN = auto()  # the cards leave the column empty
    JOIN_SUIT = auto()  # the cards join the card, of their own suit, in a longer run
    PUT_IN_ORDER = auto()  # the cards leave one that they do not fit, for the card

    # This move turns a card in the column, and there is more to say.
    TURN_AND_MAKE_PLACE = auto()  # the cards, which fit on no other card, can follow the card
    TURN_AND_JOIN = auto()  # the cards are the run that it makes
    TURN_NEAR_GAP = auto()  # no other column hides as few cards

    # This move does something else.
    LENGTHEN_RUN = auto()  # the cards are the run that it makes
    UNCOVER = auto()  # the card
    FILL_GAP = auto()  # the column, so that the stock can deal

    # A deal, and why it passes over moving the cards onto the card.
    DEAL_KEEPING_COLUMN = auto()  # that would leave a gap, which would have to be filled again
    DEAL_KEEPING_SUITS_APART = auto()  # that would pin the card under another suit
    DEAL_KEEPING_RUN = auto()  # that would split the run that they are in
    DEAL_AT_LAST = auto()  # there is no such move
    DEAL_NOW = auto()  # a line that knows the stock may pass over even a good move


class Purpose(NamedTuple):
    """A purpose is an aim, together with the cards and the column that it concerns."""

    aim: Aim
    cards: tuple[Card, ...] = ()
    card: Card | None = None
    column: int | None = None
    moves: int = 1  # how many moves the line takes to reach the aim
    # A sentence names the first of the cards and the card by where they lie now, before any of those moves.
    upper: Mention | None = None
    lower: Mention | None = None
