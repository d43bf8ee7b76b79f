"""These stories practise the player's own mistakes, and read what Statistics says about them."""

import csv

from solver.puzzles.lessons import LESSON_FOR_LAPSE
from spider.game.records import Outcome, Record
from tests.stories.analysis_helpers import answering_at_once, flawed
from tools.testing.sample_games import banked_game
from web.features.analysis.words import LAPSES
from web.features.learn.lesson_words import lesson_title
from web.features.statistics.win_rate_views import groups
from web.ui.actions import Command, PractiseMistakes, ShowStatistics

DAY = 24 * 3600 * 1000


def practise(tab, *, fails_first=False):
    """Go through today's mistakes, and return how many there were."""
    steps = sorted(flawed()[1].marked.values(), key=lambda step: -step.cost)
    if not tab.do(PractiseMistakes()).view.exercise or tab.dialog:
        tab.do(Command.CLOSE)
        return 0
    count = int(tab.exercise("count").split()[-1])
    for order in range(count):
        step = next(step for step in steps if step.move == tab.view.scene.played)
        if fails_first and not order:
            tab.play([step.move]).do("Try again")
        assert tab.play(step.better).view.exercise.result == "solved"
        tab.do(Command.NEXT_EXERCISE)
    tab.do("Close")
    return count


def test_a_mistake_comes_back_until_it_is_solved_at_the_first_try_on_two_days(reviewing):
    tab, marks = reviewing.do(Command.BACK_TO_GAME), len(flawed()[1].marked)
    assert f"{marks} positions to practise today" in tab.do(Command.LEARN).dialog
    assert practise(tab, fails_first=True) == marks and practise(tab) == 0
    assert "another day" in tab.do(Command.LEARN).dialog
    due = []
    for _ in range(8):
        tab.world.set_clock(tab.world.now() + DAY)
        due.append(practise(tab))
    assert due == [1, 0, marks - 1, 1, 0, 0, 0, 0]


def test_a_game_under_way_is_practised_from_another_game_and_across_a_reload(play):
    tab = answering_at_once(play(game := banked_game(2, 5, 4))).do(Command.REVIEW, "Evaluate")
    tab = answering_at_once(tab.world.visit("?suits=1&game=1")).do(PractiseMistakes()).reload()
    assert tab.shown.position == game.node.path()[1].position and not tab.message
    assert tab.do("Close").game.start.suits == 1


def test_a_mistake_stays_hidden_while_its_cards_are_those_of_a_strict_game(reviewing):
    reviewing.session.data.save(banked_game(4, flawed()[0], 2, strict=True))
    assert "to practise today" not in reviewing.do(Command.LEARN).dialog


def test_statistics_names_the_costliest_kind_of_mistake_and_its_lesson(reviewing):
    review, tab = flawed()[1], reviewing.do(Command.BACK_TO_GAME, Command.STATISTICS)
    lost = {lapse: sum(s.points_lost for s in review.marked.values() if s.lapse is lapse) for lapse in LAPSES}
    worst = max(lost, key=lost.get)
    times = sum(step.lapse is worst for step in review.marked.values())
    assert f"Points of chance lost {LAPSES[worst]} {times} {lost[worst]}" in tab.dialog
    assert tab.do("Suggested lesson").exercise("title") == lesson_title(LESSON_FOR_LAPSE[worst])


def test_statistics_shows_the_win_rate_over_time_and_saves_every_record_as_csv(play):
    tab = play(banked_game(4, 9, 3))
    outcomes = [Outcome.ABANDONED] * 15 + [Outcome.WON] * 5
    past = [Record(f"r{n}", 2, n, outcome, n * DAY, 600, 140, 110) for n, outcome in enumerate(outcomes, 1)]
    tab.session.data.store.write_all(tab.session.data.records[2].writes_for(past))
    assert "You won 5 of your last 10 games" in tab.do(ShowStatistics(2)).dialog
    assert "between 24% and 76%" in tab.dialog and "first: 0%, 50%" in "".join(tab.view.dialog.body)
    *ended, under_way = csv.DictReader(tab.do("Save all records").host.saved.splitlines())
    assert [row["result"] for row in ended] == outcomes
    assert list(ended[-1].values()) == [
        "1970-01-21",
        "2",
        "20",
        "ordinary",
        "won",
        "140",
        "110",
        "600",
        "",
        "",
    ]
    assert (under_way["game"], under_way["result"], under_way["moves"]) == ("9", "playing", "")


def test_the_groups_of_the_chart_hold_every_game_once():
    for length in range(1, 200):
        found = groups(results := "100" * length)
        assert tuple(map(sum, zip(*found, strict=True))) == (length, len(results))
        assert len(found) <= 8 and (len(found) == 1 or min(group.games for group in found) >= 10)
