"""This module turns the text of a pile into cards and bars, however the cards are spelled."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from spider.cards import ACE, RANKS, UNKNOWN, Card, normalize_card
from spider.errors import ParseProblem
from spider.formats.problems import FormatProblem

DOWN, UP = "(?:face.?down|down|hidden|unknown|covered)", "(?:face.?up|up|visible|shown|showing|open)"
SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")  # Phones add one after a suit symbol.

_RANK, _SUIT, _SYMBOL = "(?:1[0-3]|[0-9ATJQK])", "[SHDC♠♥♦♣]", "[♠♥♦♣]"
_SUITED = rf"(?:{_RANK}{_SUIT}|{_SUIT}{_RANK}|{_RANK}[ ]{_SYMBOL}(?!\w)|{_SYMBOL}[ ]{_RANK})"
_CARD = f"(?:{_SUITED}|{_RANK})"
_BACK = "[?X#*🂠█▓▒░■□]"  # what people draw for a card that they cannot see


def _word_pattern(card: str) -> re.Pattern[str]:
    ends_well = rf"(?= {card}*+ (?!\w) )"  # Cards may be written with no space between them.
    return re.compile(
        rf"""(?ix)
          (?: \?\?? [ ]?[x×*][ ]? | xx[x×*] ) (?P<times> [1-9][0-9]? ) \b
        | (?P<times_first> [1-9][0-9]? ) [x×*] \?\??
        | (?P<mark> (?<![^\s,;]) [-*~] )?
          (?: (?P<high> {_CARD} ) (?: [ ]?\.\.\.?[ ]? | - | [ ](?:-|to)[ ] ) (?P<low> {_CARD} )
            | (?P<card> {card} ) )
          {ends_well} (?P<star> \* (?![\w*]) )?
        | (?P<backs> {_BACK}++ ) {ends_well} | (?P<box> \[[ ]?\] )
        | (?P<open> [\[(<{{] ) | (?P<close> [\])>}}] ) | (?P<bar> \|\|? | / )
        | (?P<group_break> [\t,;] | \.(?![^\s,;]) )
        | [^\s,;|\[\]()<>{{}}]+ | \S
        """
    )


_SUITED_WORD, _RANK_WORD = _word_pattern(_SUITED), _word_pattern(_RANK)
_CARD_LIKE = re.compile(rf"(?i)(?!(?:[0-9]{{3,}}|(?-i:at|that|has|had))$)(?:{_CARD}|{_BACK}|[-.~/+×])++")
_BETWEEN_WORDS = re.compile(rf"(?i)[\s,;|\[\]()<>{{}}]+|\b(?:{DOWN}|{UP}|cards?|to|then)\b:?")
_CHAIN = re.compile(rf"(?i){_CARD}(?:-| - ){_CARD}(?:-| - ){_CARD}")
_HYPHEN = re.compile(r"(?<=\S)(?:-| - )(?=\S)")


class Word(NamedTuple):
    """A word is a card, a run, some unknown cards, or the bar, which has no cards."""

    text: str
    line: int
    cards: tuple[Card, ...] = ()
    is_down: bool = False
    starts_group: bool = False  # whether more than a space comes before it
    problem: Enum | None = None  # why it cannot be read. It then stands for one unknown card.

    @property
    def is_bar(self) -> bool:
        return not self.cards

    @property
    def is_known(self) -> bool:
        return not self.is_bar and UNKNOWN not in self.cards

    @property
    def is_unknown(self) -> bool:
        return UNKNOWN in self.cards and not self.problem

    @property
    def case(self) -> str:
        """Return "a" or "A" for the case of the suit's letter or else the rank's, or "" if there is none."""
        letters = re.findall("(?i)[SHDC]", self.text) or re.findall("(?i)[ATJQK]", self.text)
        return "" if not letters else "a" if letters[0].islower() else "A"

    @property
    def face_down(self) -> "Word":
        return self._replace(is_down=True)


class Pile(NamedTuple):
    """A pile is the text of one column or of the stock, with a line break between its pieces."""

    text: str = ""
    lines: tuple[int, ...] = ()  # where each piece was written

    def extended(self, text: str, line: int) -> "Pile":
        """Return the pile with another piece, in which a tab stands for any wide space."""
        text = re.sub(r"\s{2,}", "\t", text.translate(SELECTORS).strip(" \t,;"))
        return Pile(f"{self.text}\n{text}" if self.lines else text, (*self.lines, line))


class Spelling(NamedTuple):
    """A spelling holds the habits with which one text writes all its cards."""

    only_suit: str  # the suit of every card if ranks stand alone, and otherwise empty
    one_is_ace: bool  # Beside an `A`, a `1` is more likely to be a mistyped ten.
    backs_are_joined: bool  # whether `???` is three cards, as against `??` being one
    boxes_are_cards: bool  # whether `[]` is a card, as against a pair of brackets with no card in it
    hyphens_separate: bool  # as in `KS-9H-4D`, where otherwise a hyphen makes a range

    @classmethod
    def of(cls, piles: Sequence[Pile], only_suit: str) -> "Spelling":
        text = "\n".join(pile.text for pile in piles)
        suited, alone = (len(re.findall(f"(?i){each}", text)) for each in (_SUITED, r"(?<!\w)[ATJQK]+(?!\w)"))
        backs = {len(run) for run in re.findall(rf"(?i){_BACK}++(?![0-9]{{1,2}}\b)", text)}
        return cls(
            only_suit if suited <= alone else "",
            "A" not in text.upper(),
            len(backs) > 1 and max(backs) > 2,
            bool(re.search(r"\[ ?\][\s,]*\[ ?\]", text)),
            bool(_CHAIN.search(text)),
        )

    def words(self, pile: Pile) -> Iterator[Word]:
        text = _HYPHEN.sub(" ", pile.text) if self.hyphens_separate else pile.text
        depth, starts_group = 0, False
        for found in (_RANK_WORD if self.only_suit else _SUITED_WORD).finditer(text):
            line = pile.lines[text.count("\n", 0, found.start())]
            if found["open"] or (found["close"] and depth):
                depth += 1 if found["open"] else -1
            elif found["bar"]:
                yield Word(found[0], line)
            elif not found["group_break"] and (self.boxes_are_cards or not found["box"]):
                cards, is_down = self._cards(found), bool(depth or found["mark"] or found["star"])
                problem = (
                    None if cards else FormatProblem.NOT_A_RUN if found["high"] else ParseProblem.NOT_A_CARD
                )
                yield Word(found[0], line, cards or (UNKNOWN,), is_down, starts_group, problem)
            starts_group = bool(found["group_break"])

    def _cards(self, found: re.Match[str]) -> tuple[Card, ...]:
        """Return the cards that a word stands for, or none if it is faulty."""
        if found["backs"] or found["box"]:
            return (UNKNOWN,) * (len(found["backs"] or "?") if self.backs_are_joined else 1)
        if count := found["times"] or found["times_first"]:
            return (UNKNOWN,) * int(count)
        if not (found["card"] or found["high"]):
            return ()
        high, low = (self._card(found["card"] or found[end]) for end in ("high", "low"))
        suits = {high.suit, low.suit, self.only_suit} - {""}
        if len(suits) != 1 or not low.rank or (found["high"] and high.rank <= low.rank):
            return ()
        return tuple(Card(rank, min(suits)) for rank in range(high.rank, low.rank - 1, -1))

    def _card(self, text: str) -> Card:
        """Read a card, whose suit is empty if none is written, and whose rank is 0 if it is in doubt."""
        name = normalize_card(text).replace(" ", "")
        rank, suit = name.strip("SHDC"), name.strip(f"01{RANKS}")
        if rank == "1":
            return Card(ACE if self.one_is_ace else 0, suit)
        return Card(int(rank) if len(rank) > 1 else RANKS.index(rank.replace("0", "T")) + 1, suit)


def looks_like_cards(text: str) -> bool:
    """Return whether most of the words are cards, so that a mistyped card does not turn a line into prose."""
    words = [
        word for word in _BETWEEN_WORDS.split(re.sub(rf" ?({_SYMBOL})", r"\1", text)) if word.strip("-.")
    ]
    return 2 * sum(bool(_CARD_LIKE.fullmatch(word)) for word in words) > len(words)
