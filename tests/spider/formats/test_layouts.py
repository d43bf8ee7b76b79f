"""These tests check that a position is read in any mix of people's habits, and is never guessed at."""

import random
from itertools import zip_longest

import pytest

from spider import Unreadable, deal, parse_sketch, read_sketch, replay
from spider.formats.canonical import parse_canonical
from spider.formats.notation.reader import FaultyPosition
from spider.game.start import Start
from tests.helpers import FIXTURES, mutations
from tests.typed_positions import Writer
from tools.testing.sample_games import proof

LAYOUTS = FIXTURES / "layouts"
NAMES = sorted(file.name.removesuffix(".expected.txt") for file in LAYOUTS.glob("*.expected.txt"))
KNOWN = parse_canonical((LAYOUTS / "no-labels.expected.txt").read_text())
SEEN, OPENING = KNOWN.as_seen(), parse_sketch(str(deal(4, 7)))
EMOJI = str.maketrans({"T": "10", "S": "♠\ufe0f", "H": "♥\ufe0f", "D": "♦\ufe0f", "C": "♣\ufe0f"})


def sample(name):
    return (LAYOUTS / f"{name}.txt").read_text()


def listed(sketch, line, stock="stock: {}", *, space=" ", name=str, labels=range(1, 11)):
    """Write each column by a template, which may use its label, its count and its cards in either order."""

    def text(cards):
        return space.join(map(name, cards))

    lines = (
        line.format(n=label, count=len(down), down=text(down), up=text(up), pu=text(up[::-1]))
        for label, (down, up) in zip(labels, sketch.position.columns, strict=True)
    )
    return "\n".join([*lines, stock.format(text(sketch.position.stock))])


def gridded(sketch, row, header="", down="[{}]"):
    columns = [[*map(down.format, each.down), *map(str, each.up)] for each in sketch.position.columns]
    rows = (row.format(*cells, n=n) for n, cells in enumerate(zip_longest(*columns, fillvalue=""), 1))
    return "\n".join([header, *rows, "", "Stock: " + " ".join(map(str, sketch.position.stock))])


def random_sketch(chance):
    suits, number = chance.choice([1, 2, 4]), chance.randint(1, 1000)
    start, line = Start.numbered(suits, number), proof(suits, number)
    sketch = start.sketch_of(replay(start.position, line[: max(chance.randrange(-30, len(line) - 3), 0)]))
    return sketch.as_seen() if chance.random() < 0.3 else sketch


@pytest.mark.parametrize("name", NAMES)
def test_each_sample_reads_as_expected(name):
    expected = parse_canonical((LAYOUTS / f"{name}.expected.txt").read_text())
    assert read_sketch(sample(name).encode()) == expected
    assert read_sketch(sample(name).replace("\n", "\r\n\r\n").encode("utf-16")) == expected


def test_a_random_mix_of_habits_reads_back_or_is_asked_about():
    asked = 0
    for seed in range(100):
        sketch = random_sketch(chance := random.Random(seed))
        text = Writer(chance, sketch).text()
        try:
            read = parse_sketch(text)
        except FaultyPosition as error:
            asked += 1
            [line] = [line for line, each in error.readings.items() if each.position == sketch.position]
            read = parse_sketch(f"{line}\n{text}")
        assert read.position == sketch.position, text
        assert parse_canonical(str(sketch)) == parse_sketch(str(sketch)) == sketch
    assert asked <= 3


OTHERS = {
    "a forum's bullets": (
        SEEN,
        listed(
            SEEN,
            "* **Column {n}:** {count} face down, then {up}",
            "2 deals left\nI moved the 6 to the 7.",
            name=lambda card: str(card).translate(EMOJI),
        ),
    ),
    "a count in the label": (SEEN, listed(SEEN, "Col {n} ({count} hidden): {up}", "Stock: 20 cards")),
    "a bare count": (SEEN, listed(SEEN, "{count} {up}", "Deals remaining: 2")),
    "no spaces": (SEEN, listed(SEEN, "{n}:{down}{up}", space="")),
    "hashes": (SEEN, listed(SEEN, "Pile #{n}: {down} {up}").replace("?", "#")),
    "the top card first": (SEEN, listed(SEEN, "{n}: {pu} {down}")),
    "named halves": (KNOWN, listed(KNOWN, "Pile {n}:\n  face down: {down}\n  face up: {up}")),
    "the stock first": (
        KNOWN,
        "Talon: {2}\n{0}".format(*listed(KNOWN, "<{down}> {up}").partition("stock: ")),
    ),
    "a program's lists": (
        KNOWN,
        listed(KNOWN, "tableau[{n}] = [({down}), {up}]", "stock = [{}]", space=", "),
    ),
    "lines joined": (KNOWN, listed(KNOWN, "Pile {n}: {down} | {up}").replace("\n", " ")),
    "letters": (KNOWN, listed(KNOWN, "{n}) {down} / {up}", labels="abcdefghij")),
    "a keyboard's order": (KNOWN, listed(KNOWN, "{n}: {down} | {up}", labels="1234567890", space="-")),
    "Chinese": (KNOWN, listed(KNOWN, "第{n}列：{down}｜{up}", "牌堆：{}", space="、")),
    "a score and questions": (
        KNOWN,
        f"Score: 448  Moves: 52\n{sample('suit-first')}Moves: 52\n1. Can it be won?",
    ),
    "cards by name": (KNOWN, str(KNOWN).replace("QS", "Queen of spades").replace("AD", "🃁")),
    "Markdown": (
        KNOWN,
        gridded(KNOWN, "| {} " * 10 + "|", "".join(f"| Col {n} " for n in range(10)) + "|\n" + "|--" * 10),
    ),
    "numbered rows": (KNOWN, gridded(KNOWN, "{n}" + ";{}" * 10, ";A;B;C;D;E;F;G;H;I;J")),
    "ten cards alone": (OPENING.as_seen(), "ks 5s 6h qc 9s 3h 2s 5c 9h ac"),
    "an opening with no stock": (OPENING.as_seen(), listed(OPENING.as_seen(), "{n}: {down} {up}", "")),
}


@pytest.mark.parametrize("name", OTHERS)
def test_other_ways_of_writing_are_read(name):
    sketch, text = OTHERS[name]
    assert parse_sketch(text) == sketch


ONE_IN_LOWER_CASE = listed(OPENING, "{n}. {down} | {up}").replace("3D 7C 3C 5D QS |", "3d 7c 3c 5d qs")
BY_COLUMN = "\n".join(
    f"{a} {b}" for a, b in zip(KNOWN.position.stock, KNOWN.position.stock[10:], strict=False)
)
DOUBTFUL = {
    "lower case is face down": (OPENING, ONE_IN_LOWER_CASE),
    "top card first": (
        OPENING,
        "\n".join(
            [
                *(f"{up[0]} | {' '.join(map(str, down[::-1]))}" for down, up in OPENING.position.columns),
                str(OPENING).splitlines()[-1],
            ]
        ),
    ),
    "only the last card is face up": (OPENING, listed(OPENING, "{n}. {down} {up}")),
    "the first group is face down": (KNOWN, listed(KNOWN, "{n}\t{down}\t{up}")),
    "each stock line is a column": (KNOWN, listed(KNOWN, "{n}: {down} | {up}", f"stock:\n{BY_COLUMN}")),
}


@pytest.mark.parametrize("habit", DOUBTFUL)
def test_two_likely_readings_are_refused_with_the_line_that_settles_them(habit):
    sketch, text = DOUBTFUL[habit]
    with pytest.raises(Unreadable, match=f"more than one way: add the line '.*' or 'read: {habit}'"):
        parse_sketch(text)
    assert parse_sketch(f"read: {habit}\n{text}") == sketch


def test_ten_long_lines_may_be_a_list_or_a_grid():
    ranks = "KQJT98765432A" * 7
    text = "\n".join(",".join(ranks[at : at + 10]) for at in range(0, 91, 10))
    with pytest.raises(Unreadable, match="'read: each line is a row' or 'read: each line is a column'"):
        parse_sketch(f"read: every card is face up\n{text}")


REFUSED = {
    "line 1: the suit count must be 1, 2 or 4, not '3'": f"suits: 3\n{KNOWN}",
    "line 2: 'soon' is not a suit": f"My game\nFinished: soon\n{KNOWN}",
    "'sideways' is not a way to read": f"read: sideways\n{KNOWN}",
    "the finished runs that are given do not fit": f"Completed: 2\n{KNOWN}",
    "line 8: '8X' is not a card (card 7 of column 2)": sample("grid-from-a-spreadsheet").replace(
        "\n3S\tAD", "\n3S\t8X"
    ),
    "'QX' is not a card (card 2 of the stock)": sample("stock-in-rows").replace("5S QH", "5S QX"),
    "'4S..TS' is not a run": sample("runs-as-ranges").replace("TS..4S", "4S..TS"),
    "lies on a face-up one (card 2 of column 1)": sample("lower-case-is-face-down").replace("4d 9s", "4D 9s"),
    "do not line up": "\n".join(" ".join(line.split()) for line in sample("grid-with-spaces").splitlines()),
    "'2C' is not directly below a card": sample("grid-from-a-spreadsheet").replace("\t[9S]\t6C", "\t\t6C"),
    "column 4 is missing": sample("counted-from-zero").replace("Play4", "# Play4"),
    "only 9 of the ten columns": listed(
        KNOWN, "{down} | {up}", sample("stock-in-rows").split("Deal 1: ")[1].replace("Deal 2: ", "")
    ).partition("\n")[2],
    "numbered upwards": sample("stock-in-rows").replace("Deal 1", "Deal 3"),
    "has ten cards, not 9": sample("stock-in-rows").replace("KH\nDeal 2:", "\nDeal 2: KH"),
    "needs the suit of each card": "suits: 2\n" + sample("ranks-alone"),
    "no letter to show": sample("lower-case-is-face-down").replace("6h 3C", "6♥ 3C"),
    "far too many for a position": "a\n" * 400_000,
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_fault_is_named_with_its_place(message):
    with pytest.raises(Unreadable) as refusal:
        parse_sketch(REFUSED[message])
    assert message in str(refusal.value)


def test_a_refusal_brings_the_table_so_far():
    with pytest.raises(FaultyPosition) as refusal:
        parse_sketch("1: ? ? KS\n2: 5H 4X")
    assert str(refusal.value.table).startswith("1: ? ? | KS\n2: 5H ?\n3:\n")


@pytest.mark.parametrize("name", ["grid-with-spaces", "no-labels", "ranks-alone"])
def test_fuzzed_layouts_are_read_soundly_or_refused_in_one_line(name):
    outcomes = set()
    for text in mutations(sample(name), seed=1, how_many=60):
        try:
            sketch = parse_sketch(text)
        except Unreadable as error:
            outcomes.add("refused")
            assert str(error).isprintable() and len(str(error)) < 200
        else:
            outcomes.add("read")
            assert parse_canonical(str(sketch)) == sketch
    assert outcomes == {"read", "refused"}
