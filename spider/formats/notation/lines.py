"""This module splits each line's label from the rest, and tells from that what the line is."""

import re
from enum import Enum, auto
from typing import NamedTuple

from spider.formats.notation.cleaning import clean_lines
from spider.formats.notation.words import DOWN, SELECTORS, UP, looks_like_cards
from spider.position import COLUMNS

# Ten columns are named from 1, from 0, as on a keyboard, or by letter.
COLUMN_NAMES = ("12345678910", "0123456789", "1234567890", "ABCDEFGHIJ")

# Each pattern for a label has a group for its word and a group for its number, where it has those.
NUMBERED = re.compile(
    r"""(?ix)
    ( [^\W\d]{0,16} ) [ _.]? \#? [(\[]? ( [0-9]{1,3} )
    (?: st | nd | rd | th | [^\W\da-z] )? (?: [ ] (?:col|column|pile) )? (?: [ ] \( \d+ [ ]cards? \) )?
    (?: [)\]]? [ ]? (?P<sign> :(?!\d\d\b) | =>? | -> | \.(?!\.) ) | [)\]] | [ ]?-[ ] | (?= [\s,;|] | $ ) )
    """
)
_NAMED = re.compile(
    r"""(?x)
      (?! \w{4,} : \s* \d [\d:.,/%-]* $ )  # as in "Game: 7"
      ( (?: [^\W\d]{1,16}+ [ ]? ){0,2} ) :
    | ( [^\W\d]{1,4} | \w+ [ ] [A-J] ) [.)] (?!\S)
    """
)
_SETTING = re.compile(
    r"""(?ix)
      ( suits? | read | finished | completed? | foundations? | off | removed ) (?: [ ] (?:runs|suits) )?
      [ ]* (?: [:=\t,;] | $ )
    | ( suits ) [ ] (?= [0-9] $ )
    | (?= (?: [0-9] | one | two | three | four ) [ -] ( suits? ) $ )
    """
)
_STOCK = re.compile(
    r"""(?ix)
      (?: (?:the|next|remaining) [ ] )?
      (?: ( stock | deck | talon | draw | reserve | undealt | deals | rows )
          (?: [ ] (?: piles? | cards | left | remaining | row | deal ) )*
          (?: [ ]?\#? ( [0-9]{1,2} ) (?= [ ]?[:)=] ) )?
        | ( deal | row ) (?: [ ]?\#? ( [0-9]{1,2} ) )? ) \b
      (?: [ ]? \( [^()]* \) (?= [ ]?: ) )? [ ]? (?: [:=).] | -[ ] )?
    | (?= [0-5] [ ] ( deal | row )s? [ ] (?: left | remaining | to[ ]go ) \.? $ )
    """
)
_STOCK_COUNT = re.compile(r"(?i)\W*[0-5]0? (?:more )?(?:card|deal|row|left|unknown|hidden)")
_HALF_A_COLUMN = re.compile(rf"(?i)(?:{DOWN}|{UP}):")
_NO_CARDS = re.compile(r"(?i)(?:[\s,;|/]|\[\])*+(?:-{1,3}|[._∅]|[(\[<]?(?:empty|none|gap|blank)[)\]>]?\.?)?")


class Kind(Enum):
    """These are the things that a line can be."""

    BLANK = auto()
    PROSE = auto()  # a title, a greeting or the like, which is skipped
    SETTING = auto()
    HEADER = auto()  # the names of the ten columns, above a grid
    STOCK = auto()
    LABELLED = auto()  # until `labels` has decided whether it is a column
    COLUMN = auto()
    CARDS = auto()


class Line(NamedTuple):
    """A line is one line of the text, split into its label and what follows that."""

    number: int
    whole: str
    kind: Kind
    text: str
    word: str = ""  # of its label, in lower case, such as "pile"
    ordinal: int | None = None  # the number in its label

    @property
    def has_cards(self) -> bool:
        return looks_like_cards(self.text)

    @property
    def is_on_table(self) -> bool:
        return self.kind in (Kind.COLUMN, Kind.CARDS)

    def labelled(self, kind: Kind, label: re.Match[str]) -> "Line":
        """Return the line as one of that kind, split after the label that its text starts with."""
        parts = [part.strip().lower() for part in label.groups() if part]
        word = next((part for part in parts if part[:1].isalpha()), "")
        ordinal = next((int(part) for part in parts if part.isdecimal()), None)
        text = self.text[label.end() :]
        return self._replace(
            kind=kind, text="" if _NO_CARDS.fullmatch(text) else text, word=word, ordinal=ordinal
        )


def split_lines(text: str) -> list[Line]:
    """Return the lines of a text. Blank ones are left out if they only space the others."""
    lines = [_classified(number, whole) for number, whole in clean_lines(text)]
    filled = [line for line in lines if line.kind is not Kind.BLANK]
    return filled if len(lines) >= 2 * len(filled) - 1 else lines


def header_cells(whole: str) -> list[re.Match[str]]:
    """Return where a line names each of the ten columns, as in `1 2 3…` or `Pile 0…`, if it does."""
    for pattern in (r"\b[^\W\d]++ ?#?(\d+)\b", r"\b(\d+)\b", r"\b([A-J])\b"):
        cells = list(re.finditer(pattern, whole))
        if len(cells) == COLUMNS and "".join(cell[1] for cell in cells) in COLUMN_NAMES:
            return cells
    return []


def _classified(number: int, whole: str) -> Line:
    text = whole.translate(SELECTORS).lstrip(" \t,;")
    line = Line(number, whole, Kind.CARDS, text)
    if not text:
        return line._replace(kind=Kind.BLANK)
    if _NO_CARDS.fullmatch(text):
        return line._replace(text="")
    if _HALF_A_COLUMN.match(text):
        return line
    if header_cells(whole):
        return line._replace(kind=Kind.HEADER)
    if label := _SETTING.match(text):
        return line.labelled(Kind.SETTING, label)
    if (label := _STOCK.match(text)) and _is_stock(stock := line.labelled(Kind.STOCK, label)):
        return stock
    if ((label := NUMBERED.match(text)) and _is_surely_label(label)) or (label := _NAMED.match(text)):
        return line.labelled(Kind.LABELLED, label)
    return line if line.has_cards else line._replace(kind=Kind.PROSE)


def _is_stock(line: Line) -> bool:
    """Return whether a line that starts like the stock is the stock, and not a title such as `Deal 7`."""
    if not line.text:
        return line.ordinal is None or ":" in line.whole
    return bool(line.has_cards or _STOCK_COUNT.match(line.text) or re.match(r"(?i)\W*stock ?:", line.whole))


def _is_surely_label(label: re.Match[str]) -> bool:
    """Return whether a number at the start of a line can be neither a card nor a count of cards."""
    closes_only = label[0].endswith(")") and "(" not in label[0]
    return bool(label["sign"] or closes_only or (len(label[1]) > 1 and not looks_like_cards(label[1])))
