"""These tests check the index of a deal's records against reading the records one by one."""

from random import Random

from solver.effort import run_out
from solver.proofs.relaxation.bitfields import END, covered, tag
from solver.proofs.relaxation.records import Records

ROW, COLUMN, RANK = 1, 9, 7
AN_END, A_LINK = covered(END[RANK], 0, ROW), covered(0, END[RANK], ROW)


def origins_where(flags):
    return sum(flag << number for number, flag in enumerate(flags))


def test_uncovering_keeps_exactly_the_records_that_covered_enough():
    random = Random(0)
    fields = [(random.randint(1, 200), random.randint(0, 10), random.randint(0, 10)) for _ in range(500)]
    records = Records(
        tag(number, ROW, COLUMN) + ends * AN_END + links * A_LINK for number, ends, links in fields
    )
    run_out(records.build_index(rows=2))
    histograms = [(0, records.all)]
    for wanted, _, _ in fields[:20]:
        expected = origins_where(number == wanted for number, _, _ in fields)
        assert records.with_tag(histograms, tag(wanted, ROW, COLUMN)) == [(0, expected)]
    assert records.with_tag(histograms, tag(201, ROW, COLUMN)) == []
    for count in range(1, 11):
        histograms = records.uncover(histograms, AN_END + A_LINK, END[RANK])
        expected = origins_where(min(ends, links) >= count for _, ends, links in fields)
        assert histograms == [(count * (AN_END + A_LINK + END[RANK]), expected)]
    assert records.uncover(histograms, AN_END, 0) == []
