"""This module reads a saved game of KDE's KPatience, which lists every change to the piles as XML."""

from xml.etree.ElementTree import Element

from spider.cards import DECK_SIZE, Card
from spider.errors import ParseProblem, Unreadable, quoted
from spider.formats.programs.piles import PileCard, build_sketch, reporting_damage
from spider.position import COLUMNS, RUNS_TO_WIN, STOCK_ROWS
from spider.sketch import Sketch

NAME = "KPatience"

_RANKS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_SUITS = {"spades": "S", "hearts": "H", "diamonds": "D", "clubs": "C"}
_TURNS = {"face-up": True, "face-down": False}
_PILES = {"stack": COLUMNS, "redeals": STOCK_ROWS, "legs": RUNS_TO_WIN}


def from_xml(root: Element) -> Sketch:
    """Return the current position of a parsed save."""
    with reporting_damage(NAME):
        if (game := _attribute(root, "game-type")) != "spider":
            raise Unreadable(ParseProblem.NAMED_GAME, program=NAME, game=quoted(game))
        if root.get("game-type-options", "").strip() == "3":
            raise Unreadable(ParseProblem.THREE_SUITS)
        piles = _current_piles(root)
        stacks, redeals, legs = (
            [piles[f"{kind}{index}"] for index in range(count)] for kind, count in _PILES.items()
        )
        stock = [card for row in redeals for card in reversed(row)]
        return build_sketch(NAME, stacks, stock, [card for leg in legs for card in leg])


def _current_piles(root: Element) -> dict[str, list[PileCard]]:
    """Apply the saved states up to the current one, and return the piles by name."""
    piles: dict[str, list[int]] = {f"{kind}{n}": [] for kind, count in _PILES.items() for n in range(count)}
    cards: dict[int, PileCard] = {}
    pile_of: dict[int, list[int]] = {}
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
        if state.get("current", "").strip() == "true":  # Any later ones have been undone.
            break
    if len(cards) < DECK_SIZE:
        raise ValueError("cards were never dealt")
    return {name: [cards[number] for number in pile] for name, pile in piles.items()}


def _card(element: Element, before: PileCard | None) -> PileCard:
    """Read a card. Unless the element turns it over, it faces the same way as before."""
    card = Card(_RANKS.index(_attribute(element, "rank")) + 1, _SUITS[_attribute(element, "suit")])
    if "turn" in element.attrib:
        return PileCard(card, _TURNS[_attribute(element, "turn")])
    return PileCard(card, bool(before and before.face_up))


def _attribute(element: Element, name: str) -> str:
    return element.attrib[name].strip()
