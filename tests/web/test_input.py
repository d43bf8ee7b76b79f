"""These tests check how taps, drags and keys are interpreted."""

import pytest

from spider import Move, Refusal
from tests.helpers import table
from web.features.play.intents import Hold, IntentReader, Play, Refuse
from web.table.gestures import Gestures
from web.table.layout import Point, Selection
from web.ui.keys import key_name

TOP = Selection(0, 1)


def play(*move):
    return Play((Move(*move),))


@pytest.mark.parametrize(
    ("columns", "intent"),
    [
        (["2H | 7S", "8H", "8S"], play(0, 2)),
        (["2H | 7S", "8H", "8D"], Hold(TOP)),
        (["2H | 7S", "", ""], play(0, 1)),
        (["7S", ""], Hold(TOP)),
        (["2H | 7S"], Refuse(TOP, Refusal.NOWHERE_TO_GO)),
    ],
)
def test_a_first_tap(columns, intent):
    assert IntentReader(table(*columns)).tap(TOP, None) == intent


def test_taps_while_holding():
    reader = IntentReader(table("8S 7S", "8H", "9D 8D", "3C"))
    assert reader.tap(Selection(2, 0), TOP) == play(0, 2)
    assert reader.tap(Selection(3, 1), TOP) == Refuse(TOP, Refusal.WRONG_RANK)
    assert reader.tap(TOP, TOP) == play(0, 1)
    assert reader.tap(Selection(0, 2), TOP) == Hold(Selection(0, 2))
    assert reader.tap(Selection(0, 0), TOP) == Hold(None)


def test_a_setting_makes_every_tap_pick_up():
    assert IntentReader(table("2H | 7S", "8S"), always_pick_up=True).tap(TOP, None) == Hold(TOP)


def test_mixed_suits_lift_only_with_their_setting():
    position, both = table("2H | 7S 6H", "8S", ""), Selection(0, 2)
    assert IntentReader(position).drop(both, 1) == Refuse(both, Refusal.MIXED_SUITS)
    carrying = IntentReader(position, carry_mixed=True)
    assert carrying.targets(both) == [1]
    assert len(carrying.drop(both, 1).moves) == 3
    assert carrying.drop(both, 2) == Refuse(both, Refusal.NO_ROOM)


def test_a_key_drops_as_much_as_fits():
    reader, run = IntentReader(table("9S 8S 7S", "9H")), Selection(0, 3)
    assert reader.choose(run, None) == Hold(run)
    assert reader.choose(Selection(1, 1), run) == play(0, 1, 2)
    assert reader.choose(Selection(2, 1), run) == Refuse(run, Refusal.WRONG_RANK)


@pytest.mark.parametrize(("x", "time", "repeat"), [(3, 200, True), (3, 900, False), (60, 200, False)])
def test_a_double_tap_is_near_and_soon(x, time, repeat):
    gestures = Gestures()
    gestures.press(1, Point(0, 0), mouse=False)
    gestures.release(0)
    gestures.press(2, Point(x, 0), mouse=False)
    assert gestures.release(time).repeat is repeat


def test_a_press_that_wanders_is_a_drag_and_no_tap():
    gestures = Gestures()
    gestures.press(1, Point(0, 0), mouse=True)
    assert [gestures.starts_drag(Point(x, 0)) for x in (2, 20, 40)] == [False, True, False]
    assert not gestures.follows(2)
    assert gestures.release(0) is None


def test_a_carried_run_is_tapped_to_its_own_suit():
    reader = IntentReader(table("2H | 6S 5H", "7H", "7S", ""), carry_mixed=True)
    assert reader.tap(Selection(0, 2), None).moves[1] == Move(0, 2)


def test_a_second_tap_does_not_send_a_whole_column_from_gap_to_gap():
    assert IntentReader(table("7S", "")).tap(TOP, TOP) == Hold(None)


@pytest.mark.parametrize(
    ("key", "code", "name"), [("я", "KeyZ", "z"), ("Y", "KeyZ", "y"), ("F2", "F2", "f2")]
)
def test_a_letter_key_goes_by_its_letter_or_failing_that_its_place(key, code, name):
    assert key_name(key, code) == name
