"""These tests check the reading of moves as people write them."""

import pytest

from spider import DEAL, Unreadable, deal, parse_moves, replay
from spider.formats.reading import parse_game
from spider.formats.written_moves import complete_moves, parse_written_moves
from tests.helpers import FIXTURES, table
from tools.testing.sample_games import proof

START, LINE = deal(2, 7), proof(2, 7)
GAP = table("9S 8S 7S", "", "TH", "8H")


def read(position, text):
    return complete_moves(position, parse_written_moves(text))


def written(template):
    """Write a whole win, with a count only where the move is to an empty column."""
    position, words = START, []
    for number, move in enumerate(LINE, 1):
        count = f"x{move.size}" if move.target in position.gaps else ""
        ends = {"n": number, "a": move.source + 1, "b": move.target + 1, "count": count}
        letters = "abcdefghij"[move.source] + "abcdefghij"[move.target]
        words.append("deal\n" if move == DEAL else template.format(**ends, letters=letters))
        position = position.play(move)
    return "".join(words)


@pytest.mark.parametrize(
    "template",
    [
        "{a}-{b}{count},",
        "{a} {b}{count}\n",
        "{a} {b}{count} ",
        "{a}>{b}{count} ",
        "{letters}{count} ",
        "{n}. {a} -> {b} {count}\n",
        "{n}) {a} {b}{count}\n",
        "Move {n}: {a} to {b}{count}; ",
    ],
)
def test_a_win_is_read_in_each_spelling_with_its_counts_inferred(template):
    text = written(template)
    assert read(START, text) == tuple(LINE) and replay(START, LINE).is_won
    assert parse_game(f"suits: 2\ngame: 7\nmoves: {text}").moves == list(LINE)


def test_our_own_spelling_takes_one_card_to_a_gap():
    assert read(GAP, "1-2") == parse_moves("1-2") and read(GAP, "ab(3)") == parse_moves("1-2x3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1>2", r"move 1 \(1-2\) could take 1 to 3 cards: say how many, as in 1-2x3"),
        ("1-3 3-2", r"move 2 \(3-2\) could take 1 to 3 cards"),
        ("1 3 2\n4 1 1", "'2' is not a move"),
        ("0-3", "'0-3' is not a move"),
        ("deal x2", "'deal x2' is not a move"),
        ("ae", r"move 1 \(1-5\) is illegal: the target is not one rank higher"),
    ],
)
def test_what_is_in_doubt_is_refused(text, message):
    with pytest.raises(Unreadable, match=message):
        read(GAP, text)


def test_moves_number_the_columns_as_their_position_does():
    text = (FIXTURES / "layouts/counted-from-zero.txt").read_text()
    assert parse_game(f"{text}moves: 2>4").moves == list(parse_moves("3-5"))
