"""These tests check the reading and writing of positions with unknown cards."""

import pytest

from spider import Unreadable, deal, parse_position, parse_sketch, read_sketch
from tests.foreign_saves import part_way, resuited
from tests.helpers import FIXTURES, mutations, random_play

SAMPLES = FIXTURES / "positions"
OPENING = (SAMPLES / "unknown-opening.txt").read_text()
DEAL_7 = (SAMPLES / "deal7.expected.txt").read_text()


def seen(position):
    return parse_sketch(str(position)).as_seen()


def without_deck(sketch):
    return str(sketch).partition("\nsuits")[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("?", "??"),
        ("?", "XX"),
        ("?", "xx"),
        (" |", ""),
        ("? ? ? ? ?", "?x5"),
        ("? ? ? ?", "? × 4"),
        (" ", ","),
    ],
)
def test_unknown_cards_as_people_write_them(old, new):
    assert parse_sketch(OPENING.replace(old, new)) == seen(deal(4, 7))


@pytest.mark.parametrize("seed", range(10))
def test_what_can_be_seen_reads_back_and_counts_the_rest(seed):
    position = random_play(seed, moves=20)[2].position
    sketch = seen(position)
    assert parse_sketch(str(sketch)) == sketch
    assert sketch.unplaced == sorted(
        [*(card for down, _ in position.columns for card in down), *position.stock]
    )


def test_the_refusal_asks_for_what_would_settle_the_deck():
    text = without_deck(seen(deal(2, 7)))
    with pytest.raises(Unreadable, match="'suits: 4'"):
        parse_sketch(text)
    for line in ("suits: 2", "Suits: ♠ ♥", "SUITS: hearts and spades"):
        assert parse_sketch(f"{line}\n{text}") == seen(deal(2, 7))

    text = "1: ?x20 KS\n2: ?x20 KH\n3: ?x19 KD\n" + "".join(f"{n}:\n" for n in range(4, 10)) + "10: 2C 3C 4C"
    with pytest.raises(Unreadable, match=r"\(3 in all\).*'finished: S S H'"):
        parse_sketch(text)
    assert parse_sketch(f"{text}\nfinished: c, s, h").pool.runs == "SHDDC"


@pytest.mark.parametrize(("suits", "old", "new"), [(1, "S", "H"), (2, "SH", "CH"), (2, "SH", "DS")])
def test_a_game_may_use_any_suits(suits, old, new):
    for position in (deal(suits, 3), part_way(suits, 3, runs=2)):
        position = resuited(position, old, new)
        assert parse_position(str(position)) == position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            (SAMPLES / "third-copy.txt").read_text(),
            r"a third 6C \(it is on lines 1, 5, 11\), and a 3D is missing",
        ),
        (OPENING.replace("| 5S", "| 5S ?"), "line 2: an unknown card must lie face down"),
        (OPENING.replace("| 5S", ""), "line 2: the last card of a column must be face up"),
        (OPENING.replace("2: ? ?", "2:"), "there are 102 cards"),
        (OPENING + "suits: 3", "line 12: the suit count must be"),
        (OPENING + "suits: 2", "is not of this game's suits"),
        (OPENING + "finished: S", "the finished runs that are given do not fit"),
        (OPENING + "finished: Z", "line 12: 'Z' is not a suit"),
        ("suits: five\n" + without_deck(seen(deal(1, 7))), "line 1: 'five' is not a suit"),
        (DEAL_7.replace("1: 3D 7C 3C", "1: 3X 7X 3X"), "line 1: '3X' is not a card"),
        (DEAL_7.replace("1: ", "1? ", 1), "line 1: expected a column"),
        (DEAL_7.replace("1: ", "", 1), "line 1: expected a column"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_an_error_names_its_line_and_cause(text, message):
    with pytest.raises(Unreadable, match=message):
        parse_sketch(text)


def test_a_position_needs_every_card():
    with pytest.raises(Unreadable, match="some cards are unknown"):
        parse_position(OPENING)


def test_fuzzed_sketches_are_read_soundly_or_refused_in_one_line():
    refused = 0
    for text in mutations(str(seen(part_way(4, 3, runs=2))), seed=1, how_many=500):
        try:
            sketch = read_sketch(text.encode(errors="replace"))
        except Unreadable as error:
            refused += 1
            assert str(error).isprintable() and len(str(error)) < 200
        else:
            assert parse_sketch(str(sketch)) == sketch
            assert parse_position(str(sketch.arranged())) == sketch.arranged()
    assert 250 < refused < 500
