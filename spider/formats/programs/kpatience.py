"""This module reads a saved game of KDE's KPatience, which lists every change to the piles as XML."""

from itertools import chain, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from spider.cards import DECK_SIZE, Card
from spider.errors import Unreadable, quoted
from spider.formats.game_file import GameFile, Omission
from spider.formats.problems import FormatProblem
from spider.formats.programs.piles import (
    PileCard,
    build_sketch,
    column_of,
    reporting_damage,
    reporting_impossible_game,
)
from spider.game.start import Start
from spider.game.tree import Tree
from spider.moves import DEAL, Move
from spider.position import COLUMNS, RUNS_TO_WIN, STOCK_ROWS, Position

NAME = "KPatience"

_RANKS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_SUITS = {"spades": "S", "hearts": "H", "diamonds": "D", "clubs": "C"}
_TURNS = {"face-up": True, "face-down": False}
_PILES = {"stack": COLUMNS, "redeals": STOCK_ROWS, "legs": RUNS_TO_WIN}


class _State(NamedTuple):
    """A state is one step of the saved history."""

    columns: list[list[PileCard]]
    stock: list[PileCard]  # in dealing order
    finished: list[PileCard]

    @property
    def position(self) -> Position:
        return Position(tuple(map(column_of, self.columns)), tuple(card for card, _ in self.stock))


def from_xml(root: Element) -> GameFile:
    """Return the game in a parsed save, from the last step of its history that our rules do not allow."""
    with reporting_damage(NAME):
        if (game := _attribute(root, "game-type")) != "spider":
            raise Unreadable(FormatProblem.NAMED_GAME, program=NAME, game=quoted(game))
        if root.get("game-type-options", "").strip() == "3":
            raise Unreadable(FormatProblem.THREE_SUITS)
        states = _states(root)
        first, *later = states
    with reporting_impossible_game(NAME):
        positions = [state.position for state in states]
    line, omission = list[Move](), None
    for state, (before, after) in zip(later, pairwise(positions), strict=True):
        if move := _move_between(before, after):
            line.append(move)
        elif before != after:  # They are equal where a finished run is lifted in a step of its own.
            omitted = len(line) + 1 + (omission.moves if omission else 0)
            deals_onto_gap = bool(before.gaps) and after.rows_left == before.rows_left - 1
            first, line, omission = state, [], Omission(omitted, deals_onto_gap)
    start = Start.entered(build_sketch(NAME, *first), NAME)
    tree = Tree(start.position)
    tree.set_main_line(end := tree.add_line(line))
    tree.go_to(end)
    return GameFile(start, tree, omission)


def _move_between(before: Position, after: Position) -> Move | None:
    """Return the legal move that leads from one position to the other, if there is one."""
    changed = [index for index in range(COLUMNS) if before.columns[index] != after.columns[index]]
    moves = [DEAL] if before.stock != after.stock else []
    if len(changed) == 2:
        for source, target in (changed, changed[::-1]):
            moves += (Move(source, target, size + 1) for size in range(before.columns[source].run))
    return next((move for move in moves if not before.refusal(move) and before.play(move) == after), None)


def _states(root: Element) -> list[_State]:
    """Return the saved states up to the current one. Each element lists only the cards that changed."""
    piles: dict[str, list[int]] = {f"{kind}{n}": [] for kind, count in _PILES.items() for n in range(count)}
    cards: dict[int, PileCard] = {}
    pile_of: dict[int, list[int]] = {}
    states = []
    for state in root.iterfind("state"):
        for move in state.iterfind("move"):
            pile = piles[_attribute(move, "pile")]
            for index, element in enumerate(move.iterfind("card"), int(_attribute(move, "position"))):
                number = int(_attribute(element, "id"))
                if number in pile_of:
                    pile_of[number].remove(number)
                pile.insert(min(index, len(pile)), number)
                pile_of[number], cards[number] = pile, _card(element, cards.get(number))
                if index < 0 or len(cards) > DECK_SIZE:
                    raise ValueError("no such place, or no such card")
        if len(state) and len(cards) == DECK_SIZE:
            stacks, redeals, legs = (
                [[cards[number] for number in piles[f"{kind}{index}"]] for index in range(count)]
                for kind, count in _PILES.items()
            )
            states.append(_State(stacks, list(chain(*map(reversed, redeals))), list(chain(*legs))))
        if state.get("current", "").strip() == "true":  # Any later ones have been undone.
            break
    return states


def _card(element: Element, before: PileCard | None) -> PileCard:
    """Read a card. Unless the element turns it over, it faces the same way as before."""
    card = Card(_RANKS.index(_attribute(element, "rank")) + 1, _SUITS[_attribute(element, "suit")])
    if "turn" in element.attrib:
        return PileCard(card, _TURNS[_attribute(element, "turn")])
    return PileCard(card, bool(before and before.face_up))


def _attribute(element: Element, name: str) -> str:
    return element.attrib[name].strip()
