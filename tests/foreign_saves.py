"""This module writes positions in other programs' formats, without using any code from our readers."""

import json
import struct
from collections import Counter
from itertools import starmap

from spider import DEAL, Card, Column, Position, deal, replay
from tools.testing.sample_games import proof

KPAT_RANKS = ("", "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
KPAT_RANKS += ("jack", "queen", "king")
KPAT_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def part_way(suits, number, runs):
    """Return the first position on a banked win in which that many runs are finished."""
    line = proof(suits, number)
    positions = (replay(deal(suits, number), line[:count]) for count in range(len(line)))
    return next(position for position in positions if position.runs_finished >= runs)


def resuited(position, old, new):
    """Return the position with each suit in `old` replaced by the matching one in `new`."""
    return position.with_cards(Card(rank, new[old.index(suit)]) for rank, suit in position.cards)


def cards_with_faces(column):
    return [(card, False) for card in column.down] + [(card, True) for card in column.up]


def windows_xml(position, complete=()):
    def card_xml(card, up):
        number = 13 * "CDSH".index(card.suit) + (card.rank - 2) % 13
        return f"<Card><Name>X</Name><Type>{number}</Type><FaceUp>{str(up).lower()}</FaceUp></Card>\n"

    piles = {f"Stack{number}": cards_with_faces(column) for number, column in enumerate(position.columns, 1)}
    piles |= {
        "Deck": cards_with_faces(Column(position.stock[::-1])),
        "Complete": cards_with_faces(Column((), tuple(complete))),
    }
    stacks = (
        f"<CardStack><Name>{name}</Name><Cards>\n{''.join(starmap(card_xml, pile))}</Cards></CardStack>"
        for name, pile in sorted(piles.items())
    )
    return f"<Root>\n<CardTable><CardStacks>{''.join(stacks)}</CardStacks></CardTable>\n</Root>\n"


def windows_file(xml, game="Spider Solitaire"):
    picture, text = b"\x89PNG" + bytes(range(256)), (xml + "\0").encode("utf-16")
    header = struct.pack("<4sIIQI16x", b"RGMH", 1, 400, 0, len(picture)) + game.encode("utf-16-le")
    return header.ljust(400, b"\0") + picture + struct.pack("<I", len(text)) + text


def solvitaire(position):
    def name(card, up):
        rank = {1: "A", 11: "J", 12: "Q", 13: "K"}.get(card.rank, card.rank)
        return f"{rank}{card.suit if up else card.suit.lower()}"

    piles = [[name(*each) for each in cards_with_faces(column)] for column in position.columns]
    return json.dumps({"tableau piles": piles, "stock": [name(card, True) for card in position.stock[::-1]]})


def kpatience(start, moves=(), current=None):
    """Write a save with a state for the deal and for each move, holding only the cards that changed."""
    copies, ids = Counter(), {}
    tagged = start.with_cards(_Tagged(*card) for card in start.cards)
    for card in tagged.cards:
        copies[card] += 1
        ids[id(card)] = card.rank * 1000 + "SHDC".index(card.suit) * 10 + copies[card]
    states, before, legs, position = [], {}, [], tagged
    for count, move in enumerate([None, *moves]):
        after = _play(position, move) if move else position
        left = set(map(id, after.cards))
        gone = sorted((card for card in position.cards if id(card) not in left), key=lambda card: card.suit)
        legs += [gone[first : first + 13] for first in range(0, len(gone), 13)]
        position, changes = after, ""
        for pile, cards in _kpat_piles(position, legs).items():
            for index, (card, up) in enumerate(cards):
                was = before.get(id(card))
                if was != (pile, index, up):
                    turn = "" if was and was[2] == up else f' turn="face-{"up" if up else "down"}"'
                    names = f'suit="{KPAT_SUITS[card.suit]}" rank="{KPAT_RANKS[card.rank]}"'
                    changes += f'<move pile="{pile}" position="{index}">'
                    changes += f'<card id="{ids[id(card)]}" {names}{turn}/></move>\n'
                before[id(card)] = (pile, index, up)
        mark = ' current="true"' if count == (len(moves) if current is None else current) else ""
        states.append(f"<state{mark}>\n{changes}</state>\n")
    suits = len({card.suit for card in start.cards})
    root = f'<kpat-game game-type="spider" game-type-options="{suits}" deal-number="1">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n{"".join(states)}</kpat-game>\n'


def dealt_onto_gap():
    """Return a KPatience save that deals onto a gap and then again, that move's number, and its result."""
    start, line = deal(1, 3), proof(1, 3)
    count = next(count for count in range(len(line)) if replay(start, line[:count]).gaps)
    return kpatience(start, [*line[:count], DEAL, DEAL]), count + 1, _play(replay(start, line[:count]), DEAL)


def _play(position, move):
    """Play a move by KPatience's rules, which deal onto an empty column too."""
    if move != DEAL:
        return position.play(move)
    row = zip(position.columns, position.stock, strict=False)
    return Position(tuple(column.with_added((card,)) for column, card in row), position.stock[10:])


class _Tagged(Card):
    """A tagged card is a distinct object, so that it can be followed through a game."""


def _kpat_piles(position, legs):
    piles = {f"stack{index}": cards_with_faces(column) for index, column in enumerate(position.columns)}
    for row in range(position.rows_left):
        cards = position.stock[10 * row : 10 * row + 10]
        piles[f"redeals{5 - position.rows_left + row}"] = cards_with_faces(Column(cards[::-1]))
    return piles | {
        f"legs{index}": cards_with_faces(Column((), tuple(run))) for index, run in enumerate(legs)
    }
