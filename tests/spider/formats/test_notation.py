"""These tests check the reading of moves and positions from text."""

import pytest

from spider import Unreadable, deal, parse_move, parse_position, read_position
from tests.helpers import FIXTURES, mutations, run_of

TEXT = (FIXTURES / "four-suits-384253352.txt").read_text()
POSITION = deal(4, 384253352)


@pytest.mark.parametrize("text", ["0-1", "1-11", "1-2x0", "1-2x14", "1 2", "dealt", ""])
def test_a_wrong_move_is_named(text):
    with pytest.raises(Unreadable, match="is not a move"):
        parse_move(text)


TYPED = {
    "lower case": TEXT.lower().encode(),
    "tens": TEXT.replace("T", "10").encode(),
    "symbols": TEXT.translate(str.maketrans({"S": "♠\ufe0f", "H": "♡", "D": "♦", "C": "♣"})).encode(),
    "commas": TEXT.replace(" ", ", ").encode(),
    "from a forum": f"[code]{TEXT}[/code]".encode(),
    "tabs": TEXT.replace(" ", "\t").encode(),
    "tight": TEXT.replace(" | ", "|").replace(": ", ":").encode(),
    "comments": ("# mine\n\n" + TEXT.replace("\n", " # note: 7H\n\n")).encode(),
    "title": ("Game 7: stuck again\n" + TEXT).encode(),
    "dated title": ("12:30 on Friday\n" + TEXT).encode(),
    "old title": ("Partie d'été\n" + TEXT).encode("cp1252"),
    "wrapped stock": TEXT.replace("5S 4C", "5S\n  4C").encode(),
    "stray nul": ("# \0\n" + TEXT).encode(),
    "colour codes": ("\x1b[1;32m" + TEXT.replace("\n", "\x1b[0m\n")).encode(),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 unmarked": TEXT.encode("utf-16-be"),
}


@pytest.mark.parametrize("name", TYPED)
def test_a_position_is_read_as_people_save_it(name):
    assert read_position(TYPED[name]) == POSITION


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            TEXT.replace("4: 4C", "4: 7D").replace("| 7D", "| 4C").replace("2: AS", "2: 7D"),
            "line 4: a third 7D",
        ),
        (TEXT.replace("8S 6S", "8S 6X"), "line 3: '6X' is not a card"),
        (TEXT.replace("3: 8S", "3:"), "8S is missing"),
        (TEXT.replace("5:", "4:"), "line 5: '4:' was given on line 4 already"),
        (TEXT.replace("5:", "11:"), "line 5: there is no column 11"),
        (TEXT.replace("5:", ""), "line 5: expected a column"),
        (TEXT.partition("\n")[2], "column 1 is missing"),
        (TEXT.replace("| 3C", "3C |"), "line 1: the last card of a column must be face up"),
        (TEXT.replace("7D QD", "7D | QD"), "line 1: more than one bar"),
        (TEXT.replace("| 3C", "| 3C 5C").replace("stock: 5C", "stock:"), "line 11: the stock must be"),
        (str(deal(1, 1)).replace("KS", "KH", 1), "KH is not of this game's suits"),
        (f"1: {run_of('S', 13, 1)}\n" + "".join(f"{n}:\n" for n in range(2, 11)), "line 1: a finished run"),
        ("", "no position found"),
        ("1:" + " AS" * 999, "line 1: far more than 104 cards"),
        (TEXT + " " * 1_000_000, "over 1 MB"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_an_impossible_position_is_refused_with_its_cause(text, message):
    with pytest.raises(Unreadable, match=message):
        parse_position(text)


def test_fuzzed_positions_are_read_soundly_or_refused_in_one_line():
    refused = 0
    for text in mutations(TEXT, seed=1, how_many=600):
        try:
            position = read_position(text.encode(errors="replace"))
        except Unreadable as error:
            refused += 1
            assert str(error).isprintable() and len(str(error)) < 200
        else:
            assert parse_position(str(position)) == position
    assert 400 < refused < 600
