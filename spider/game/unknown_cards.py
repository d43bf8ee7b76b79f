"""This module lets a player follow a game played elsewhere, by naming its unknown cards as they appear.

A card is identified by its *slot*, which is its index in the starting position's `cards`. Naming or
correcting a card changes the start, so it produces a new `Game`.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from spider.cards import UNKNOWN, Card
from spider.errors import ParseProblem, Unreadable
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.moves import DEAL, Move
from spider.position import COLUMNS, Column, Position
from spider.sketch import check_column


class UnknownCard(NamedTuple):
    """This describes an unknown card that a move is about to reveal."""

    slot: int
    column: int
    is_dealt: bool
    table: Position  # with the move made as far as it can be, and this card still hidden


def next_unknown(game: Game, move: Move) -> UnknownCard | None:
    """Return the first unknown card that the move would reveal, if any.

    The cards of a dealt row come first, from the left, and then any card that is uncovered.
    """
    position, seen = game.position, game.start.sketch_of(game.position).position
    if move == DEAL and UNKNOWN in seen.stock[:COLUMNS]:
        dealt = seen.stock.index(UNKNOWN)
        row = [position.stock[index : index + 1] if index < dealt else () for index in range(COLUMNS)]
        columns = (Column(down, up + card) for (down, up), card in zip(position.columns, row, strict=True))
        slot = len(game.start.position.cards) - len(position.stock) + dealt
        return UnknownCard(slot, dealt, True, Position(tuple(columns), position.stock[dealt:]))
    turned = [index for index, column in enumerate(seen.play(move).columns) if UNKNOWN in column.up]
    if not turned:
        return None
    after, first = position.play(move), turned[0]
    hidden = (Column(c.down + c.up) if index in turned else c for index, c in enumerate(after.columns))
    slot = _slots(game.start.position)[first][len(after.columns[first].down)]
    return UnknownCard(slot, first, False, after._replace(columns=tuple(hidden)))


def slots_on_table(game: Game) -> list[list[int]]:
    """Return the slot of each card in each column of the current position."""
    *columns, stock = _slots(game.start.position)
    for node in game.node.path()[1:]:
        source, target, size = node.move
        if node.move == DEAL:
            for column in columns:
                column.append(stock.pop(0))
        else:
            columns[target] += columns[source][-size:]
        for column, now in zip(columns, node.position.columns, strict=True):
            del column[now.height :]
    return columns


def with_cards_named(game: Game, named: Mapping[int, Card], attempt: Attempt) -> Game:
    """Return a new game in which these slots hold these cards, with every old move that is still legal.

    Raise `Unreadable` if the deck has too few of those cards, or if one would complete a run at the start.
    """
    given = game.start.given
    cards = [named.get(slot, card) for slot, card in enumerate(given.position.cards)]
    if Counter(card for card in cards if card != UNKNOWN) - given.pool.cards:
        raise Unreadable(ParseProblem.WRONG_COUNT, count=len(cards))
    start = Start.entered(given._replace(position=given.position.with_cards(cards)))
    for column in start.given.position.columns:
        check_column(column)
    revised = Game(start, attempt._replace(inherited_moves=()))  # They may no longer fit.
    revised.annotations = game.annotations
    copies = {game.tree.root: revised.tree.root}
    for node in game.tree.nodes():
        parent = copies.get(node.parent) if node.parent else None
        if parent and not (
            parent.position.refusal(node.move) or start.shows_unknown(parent.position, node.move)
        ):
            copies[node] = revised.tree.child(parent, node.move)
    revised.tree.go_to(next(copies[node] for node in reversed(game.node.path()) if node in copies))
    return revised


def named_in_next_row(game: Game) -> dict[int, Card]:
    """Return the cards of the stock's next row that are named so far, by slot, from the left."""
    seen = game.start.sketch_of(game.position).position
    row = takewhile(lambda card: card != UNKNOWN, seen.stock[:COLUMNS])
    return dict(enumerate(row, len(game.start.position.cards) - len(seen.stock)))


def _slots(position: Position) -> list[list[int]]:
    """Return the slots of each column, followed by those of the stock."""
    sizes = [*(column.height for column in position.columns), len(position.stock)]
    return [list(range(*ends)) for ends in pairwise(accumulate(sizes, initial=0))]
