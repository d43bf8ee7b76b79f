"""These tests check the arrangements of unknown cards."""

from solver.arrangements import ArrangementCount, arrangements
from spider import parse_sketch
from spider.verdict import Verdict
from tests.helpers import FIXTURES


def test_arrangements_differ_only_in_the_unknown_cards():
    sketch = parse_sketch((FIXTURES / "positions/unknown-opening.txt").read_text())
    positions = set(arrangements(sketch))
    assert len(positions) == 20 and {parse_sketch(str(each)).as_seen() for each in positions} == {sketch}


def test_only_every_arrangement_lost_is_a_loss():
    assert ArrangementCount(2, is_every=True).after(Verdict.LOST).after(Verdict.LOST).verdict is Verdict.LOST
    assert (
        ArrangementCount(2, is_every=True).after(Verdict.LOST).after(Verdict.WON).verdict is Verdict.UNKNOWN
    )
    assert ArrangementCount(1, is_every=False).after(Verdict.LOST).verdict is Verdict.UNKNOWN
