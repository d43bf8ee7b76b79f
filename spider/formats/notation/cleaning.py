"""This module rewrites a text in plain characters, without comments or the markup of forums and tables."""

import re
import unicodedata
from collections.abc import Iterator

from spider.cards import RANKS, SUITS
from spider.errors import Unreadable
from spider.formats.limits import MAX_POSITION_CHARACTERS
from spider.formats.problems import FormatProblem
from spider.position import COLUMNS

_PLAIN = str.maketrans("♤♡♢♧‐‑–—−│┃、\"'`“”‘’", "♠♥♦♣-----||,       ", "\ufeff\u200b\x1a\0")
_PLAYING_CARDS = {  # Unicode has a knight between the jack and the queen.
    0x1F0A0 + 16 * order + rank + (rank > 11): f"{name}{suit} "
    for order, suit in enumerate(SUITS)
    for rank, name in enumerate(RANKS, 1)
}
_RANK_NAMES = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
_RANK_LETTERS = dict(zip(_RANK_NAMES.split("|"), RANKS, strict=True))
_CARD_NAME = re.compile(rf"(?i)\b({_RANK_NAMES}|10|[2-9AJQK])(?: of)? (spade|heart|diamond|club)s?\b")

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # These come along when a terminal's output is saved.
_HASHES_AS_CARDS = re.compile(r"(?<!#)#[ \t,]++#[ \t,]++(?:#|\w{1,3}\b)")
_WORDY_COMMENT = r"(?<!#)#++ ?[^\W\d]{3}.*"
_COMMENT = rf"{_WORDY_COMMENT}|(?<!#)(?!(?<=[a-z] )#\d)#(?!#).*"  # `##` is a card, and `Pile #3` a label.

_QUOTE_OR_BULLET = re.compile(r"^(?: ?>)+ ?|^ *[-•] (?=\S)|^\* (?=\**\w+ ?\w*[:*])")
_BOLD_LABEL = re.compile(r"\*\*([\w ]{1,16})(?::\*\*|\*\*:)")
_RULE = re.compile(r"[-=_+|:\s─━═┌┬┐├┼┤└┴┘]{3,}|[*#]{8,}|\*{3}|\s*[\[\]{}]")
_LABEL_WITHIN_LINE = re.compile(
    r"(?i) ((?:(?:col|column|pile) ?)?[0-9]{1,2}:(?= )|(?:stock|suits|finished):)"
)


def clean_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, or raise `Unreadable` if the text is far too long."""
    text = _COLOUR_CODE.sub("", text).translate(_PLAIN | _PLAYING_CARDS)
    text = re.sub(_WORDY_COMMENT if _HASHES_AS_CARDS.search(text) else _COMMENT, "", text).rstrip()
    if len(text) > MAX_POSITION_CHARACTERS:
        raise Unreadable(FormatProblem.TOO_LONG, most=MAX_POSITION_CHARACTERS)
    text = _CARD_NAME.sub(_short_name, unicodedata.normalize("NFKC", text))
    for number, raw in enumerate(text.split("\n"), 1):
        line = _BOLD_LABEL.sub(r"\1:", _QUOTE_OR_BULLET.sub("", raw)).rstrip(" \t,;")
        if _RULE.fullmatch(line):
            continue
        if line.lstrip().startswith("|") and line.endswith("|") and line.count("|") > 2:  # a table's row
            line = line.strip()[1:-1].replace("|", "\t").rstrip()
        # A chat program may have joined the lines.
        parted, labels = _LABEL_WITHIN_LINE.subn(r"\n\1", f" {line}")
        for part in parted.split("\n") if labels >= COLUMNS else [line]:
            yield number, part


def _short_name(found: re.Match[str]) -> str:
    return (_RANK_LETTERS.get(found[1].casefold(), found[1]) + found[2][0]).upper()
