"""A saved game of KDE's KPatience: every change to the piles since the deal, as XML."""

from xml.etree.ElementTree import Element

from spider.cards import DECK_SIZE, Card
from spider.errors import ParseProblem, Unreadable, quoted
from spider.formats.programs.piles import PileCard, build_sketch, reading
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
    with reading(NAME):
        if (game := _value(root, "game-type")) != "spider":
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
    piles: dict[str, list[int]] = {f"{kind}{n}": [] for kind, count in _PILES.items() for n in range(count)}
    cards: dict[int, PileCard] = {}
    homes: dict[int, list[int]] = {}
    for state in root.iterfind("state"):
        for move in state.iterfind("move"):
            pile = piles[_value(move, "pile")]
            for index, element in enumerate(move.iterfind("card"), int(_value(move, "position"))):
                number = int(_value(element, "id"))
                if number in homes:
                    homes[number].remove(number)
                pile.insert(min(index, len(pile)), number)
                homes[number], cards[number] = pile, _card(element, cards.get(number))
                if index < 0 or len(cards) > DECK_SIZE:
                    raise ValueError("no such place, or no such card")
        if state.get("current", "").strip() == "true":  # Any later ones have been undone.
            break
    if len(cards) < DECK_SIZE:
        raise ValueError("cards were never dealt")
    return {name: [cards[number] for number in pile] for name, pile in piles.items()}


def _card(element: Element, before: PileCard | None) -> PileCard:
    card = Card(_RANKS.index(_value(element, "rank")) + 1, _SUITS[_value(element, "suit")])
    if "turn" in element.attrib:
        return PileCard(card, _TURNS[_value(element, "turn")])
    return PileCard(card, bool(before and before.face_up))


def _value(element: Element, name: str) -> str:
    return element.attrib[name].strip()
