"""These tests check game numbers and their deals."""

import pytest

from spider import Unreadable, deal, parse_number, parse_suits
from tests.helpers import FIXTURES


@pytest.mark.parametrize(
    ("suits", "number", "name"),
    [(1, 1, "one-suit"), (2, 2**31 - 1, "two-suits"), (4, 384253352, "four-suits")],
)
def test_game_numbers_never_change(suits, number, name):
    assert f"{deal(suits, number)}\n" == (FIXTURES / f"{name}-{number}.txt").read_text()


@pytest.mark.parametrize(
    "text", ["", "0", "-3", "2147483648", "1.5", "1,5000", "1,500.000", "1e3", "seven", "²", "9" * 9999]
)
def test_a_wrong_number_is_named(text):
    with pytest.raises(Unreadable, match="whole number from 1 to 2,147,483,647"):
        parse_number(text)


def test_numbers_and_suit_counts_forgive_spaces():
    assert (parse_number(" 007 "), parse_suits(" 2")) == (7, 2)
    assert {parse_number(f"2{mark}147{mark}483") for mark in ",.' \u202f"} == {2147483}
    with pytest.raises(Unreadable, match="1, 2 or 4, not '3'"):
        parse_suits("3")
