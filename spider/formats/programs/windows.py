"""This module reads the saves of Windows Vista and 7, which hold a header, a picture and then XML."""

import re
from xml.etree.ElementTree import Element

from spider.cards import KING, Card
from spider.errors import Unreadable, quoted
from spider.formats.game_file import GameFile
from spider.formats.problems import FormatProblem
from spider.formats.programs.piles import PileCard, build_sketch, reporting_damage
from spider.formats.programs.xml_text import parse_xml
from spider.game.start import Start
from spider.position import COLUMNS

NAME = "Windows"

_HEADER_SIZE_AT, _PICTURE_SIZE_AT = 8, 20
_GAME_NAME = slice(40, 40 + 128)  # This is in the player's language, so only error messages use it.
_STACKS = [f"stack{number}" for number in range(1, COLUMNS + 1)]
_TYPES = {
    str(KING * order + step): Card((step + 1) % KING + 1, suit)
    for order, suit in enumerate("CDSH")
    for step in range(KING)  # from the two to the ace
}


def read(data: bytes) -> GameFile:
    """Read the bytes of a `.SpiderSolitaireSave-ms` file, or raise `Unreadable`."""

    def number_at(offset: int) -> int:
        return int.from_bytes(data[offset : offset + 4], "little")

    length_at = number_at(_HEADER_SIZE_AT) + number_at(_PICTURE_SIZE_AT)
    xml = data[length_at + 4 :][: number_at(length_at)].decode("utf-16", errors="replace")
    game = data[_GAME_NAME].decode("utf-16-le", errors="replace").partition("\0")[0]
    return parse(xml, game)


def parse(xml: str, game: str = "") -> GameFile:
    """Read a save's XML. `game` is the name in the header, for error messages."""
    end = re.search("(?i)</root>", xml)  # Programs that rewrite a save leave stray bytes after it.
    root = parse_xml(xml[: end.end() if end else None].strip("\0"), NAME)
    stacks = {_text(stack, "name"): stack for stack in root.iterfind("cardtable/cardstacks/cardstack")}
    if not stacks.keys() >= {*_STACKS, "deck"}:
        if "spider" in game.lower():
            raise Unreadable(FormatProblem.CUT_OFF, program=NAME)
        raise Unreadable(
            FormatProblem.NAMED_GAME if game else FormatProblem.OTHER_GAME, program=NAME, game=quoted(game)
        )
    with reporting_damage(NAME):
        piles = {name: list(map(_card, stack.iterfind("cards/card"))) for name, stack in stacks.items()}
        columns = [piles[name] for name in _STACKS]
        sketch = build_sketch(NAME, columns, reversed(piles["deck"]), piles.get("complete", ()))
    return GameFile.without_moves(Start.entered(sketch))


def _card(card: Element) -> PileCard:
    return PileCard(_TYPES[_text(card, "type")], {"true": True, "false": False}[_text(card, "faceup")])


def _text(parent: Element, name: str) -> str:
    return parent.findtext(name, "").strip()
