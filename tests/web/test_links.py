"""These tests write and read links."""

from datetime import date, timedelta

import pytest

from spider import DEAL, Unreadable
from spider.game.attempt import Challenge
from spider.game.daily import daily_number, daily_streak
from spider.game.records import Outcome
from tests.helpers import mutations
from tools.testing.sample_games import proof
from web.formats.links import MAX_LINK_LENGTH, Link, parse_link
from web.i18n.problems import cause
from web.ui.markup import tag


def test_links_round_trip():
    for link in [Link(2), Link(4, 123), Link(1, 5, proof(1, 5)[:30]), Link(2, 9, result=Challenge(140, 601))]:
        assert parse_link(str(link)) == link


@pytest.mark.parametrize(("value", "is_open"), [("1", True), ("TRUE", True), ("1).", True), ("0", False)])
def test_a_link_can_ask_for_an_open_game(value, is_open):
    link = parse_link(f"?suits=4&game=123&open={value}")
    assert link == Link(4, 123, open=is_open) == parse_link(str(link))


def test_a_link_can_name_a_daily_game():
    link = Link(2, daily_number(date(2027, 1, 2), 2), daily="2027-01-02")
    assert parse_link(str(link)) == link


@pytest.mark.parametrize(
    "query",
    [
        "?SUITS=4&GAME=1500&MOVES=DEAL",
        "?suits=4&amp;game=1500&amp;amp;moves=deal",
        "?suits=4&amp%3Bgame=1500&moves=deal",
        "?suits%3D4%26game%3D1500%26moves%3Ddeal",
        "?%3Fsuits%3D4%26amp%3Bgame%3D1500%26moves%3Ddeal",
        "?suits%3D4%26game%3D1500%26moves%3Ddeal&fbclid=x",
        "?suits%3D4%26game%3D1500%26moves%3Ddeal=",
        "?suits=4&game=1500&moves=deal&next=%2F%3Fsuits%3D1%26game%3D2",
        *(
            f"?suits=4&moves=deal&game=1500{end}"
            for end in (".", ").", ",", "!?", "%22", "%3E", "%E3%80%82", "%20")
        ),
        *(
            f"?suits=4&game={number}&moves=deal"
            for number in ("1,500", "1%2C500", "1.500", "1+500", "1%C2%A0500")
        ),
    ],
)
def test_a_link_is_read_as_people_paste_it(query):
    assert parse_link(query) == Link(4, 1500, (DEAL,))


def test_other_sites_fields_and_escapes_are_understood():
    assert parse_link("?utm_source=x") is None
    assert parse_link("?game=7&fbclid=1&suits=2&moves=deal%2Cdeal") == parse_link(
        "?suits=2&game=7&moves=deal,deal"
    )


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("?suits=3&game=1", "1, 2 or 4"),
        ("?suits=4&game=0", "whole number"),
        ("?suits=4&game=1,50", "whole number"),
        ("?game=5", "how many suits"),
        ("?suits=4&moves=deal", "no game number"),
        ("?suits=4&game=1&game=2", "two different values"),
        ("?suits=4&game=1&moves=deal,up", "'up' is not a move"),
        ("?suits=4&game=1&moves=deal,1-2x9", "Move 2 (1-2x9) is illegal"),
        ("?suits=4&game=1&daily=2026-12-25", "not the daily game of '2026-12-25'"),
        ("?suits=4&game=1&open=2", "must be 1 or 0, not '2'"),
        ("?suits=4&game=1&result=fast", "not a result"),
        pytest.param("?suits=4&game=1&moves=" + "," * MAX_LINK_LENGTH, "longer than 60,000", id="long"),
    ],
)
def test_a_bad_link_names_its_cause(query, named):
    with pytest.raises(Unreadable) as refusal:
        parse_link(query)
    assert named in cause(refusal.value)


def test_fuzzed_links_are_read_soundly_or_refused():
    refused = 0
    for query in mutations(str(Link(2, 5, proof(2, 5)[:8], (99, 99))), seed=2, how_many=2000):
        try:
            link = parse_link(query)
        except Unreadable as error:
            refused += 1
            assert len(cause(error)) < 200
        else:
            assert not link or parse_link(str(link)) == link
    assert 1000 < refused < 2000


def test_text_stays_text():
    assert tag("p", "<img>", title='"><b>') == '<p title="&quot;&gt;&lt;b&gt;">&lt;img&gt;</p>'


def test_daily_games_never_change_and_do_not_repeat():
    day = date(2026, 12, 25)
    assert [daily_number(day, suits) for suits in (1, 2, 4)] == [787, 998, 420]
    assert {daily_number(day + timedelta(days=n), 4) for n in range(1000)} == set(range(1, 1001))


@pytest.mark.parametrize(("days", "streak"), [("www", 3), ("-ww", 2), ("w-w", 1), ("whw", 2), ("--w", 0)])
def test_the_daily_streak_counts_back_from_today(days, streak):
    today, kinds = date(2027, 1, 1), {"w": Outcome.WON, "h": Outcome.WON_WITH_HELP, "-": Outcome.PLAYING}
    outcomes = {str(today - timedelta(days=ago)): kinds[kind] for ago, kind in enumerate(days)}
    assert daily_streak(lambda day: outcomes.get(str(day)), today) == streak
