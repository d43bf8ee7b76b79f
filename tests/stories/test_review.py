"""These stories give up, review and practise."""

import json
from functools import cache
from itertools import count

import pytest

from solver.effort import run_out
from solver.review import review
from solver.search import solve
from spider import DEAL, deal, format_moves
from spider.review import Lapse, Review, Step, TurningPoint, percentage
from tests.helpers import dead_end, mutations
from tests.stories.world import SILENCE, text_of
from tools.testing.casual import casual_game
from tools.testing.sample_games import banked_game, casual, proof
from web.features.analysis.reviewed_line import ReviewedLine
from web.features.analysis.summary import main_mistake
from web.features.help.words import CHAPTER_OF
from web.ui.actions import ChangeSetting, Command, Seek, Skip, SolverQuestion
from web.worker import efforts
from web.worker.protocol import EvaluateMoves, FindTurningPoint, Partial

OPENING = 24  # moves


@cache
def flawed():
    """The number of a game whose casual opening has a marked move, and its review."""
    reviews = ((n, review(deal(2, n), casual_game(2, n)[:OPENING], effort=0)) for n in count(1))
    return next((number, found) for number, found in reviews if len(found.marked) > 1)


def flawed_game(**terms):
    number, found = flawed()
    return banked_game(2, number, format_moves(found.moves), **terms)


def giving_up(tab):
    return tab.do(Command.MENU, "Give up", "Give up")


def locating(tab, point):
    tab.worker.intercept = lambda ask: (
        point if isinstance(ask.question, FindTurningPoint) else None if ask.priority else SILENCE
    )
    return tab


@pytest.fixture
def reviewing(play):
    return giving_up(play(flawed_game()))


def test_giving_up_asks_first_and_records_one_loss_whatever_follows(play):
    tab = play(flawed_game())
    assert tab.do(Command.MENU, "Give up", "Keep playing").game.attempt.under_way
    assert giving_up(tab).view.header.mode == "review" and tab.world.records(2) == ["abandoned"]
    assert tab.review.startswith(f"Summary {main_mistake(flawed()[1])}")
    tab.do("Close the analysis", Command.MENU)
    assert not tab.view.review and "Give up" not in tab.buttons() and tab.game.node.depth == OPENING
    tab.do(Command.CLOSE, Command.NEW)
    assert tab.world.records(2) == ["abandoned"]


def test_after_the_review_the_table_says_that_the_game_was_given_up_until_play_goes_on(reviewing):
    tab = reviewing
    assert "gave up" not in tab.message
    assert "You gave up" in tab.do("Close the analysis").message
    assert tab.do("Analyse").view.header.mode == "review"
    assert "gave up" not in tab.do("Close the analysis", Command.DEAL).message


def test_from_a_dead_end_to_the_last_winnable_position_and_on_to_a_win(play):
    suits, number, moves = dead_end()
    tab = play(banked_game(suits, number)).play(moves).do("Analyse", "Give up", "Last winnable")
    tab.do("Watch the win").world.wait(300)
    assert "That wins" in tab.review and tab.world.records(suits) == ["abandoned"]
    tab.do("Back to your game", "Play from here")
    assert tab.view.header.helped and tab.view.header.mode == "game"
    tab.play(tab.game.findings.line_from(tab.game.node))
    assert "changes no record" in tab.dialog and tab.world.records(suits) == ["abandoned"]


def test_during_a_game_it_is_help_and_play_from_here_keeps_every_line(play):
    tab = play(flawed_game())
    assert not tab.do(Command.REVIEW, "Not now").game.attempt.helped and not tab.view.review
    key, time = tab.do(Command.REVIEW, "Analyse").game.attempt.key, tab.figure("time")
    tab.world.wait(60)
    tab.do(Seek(3), "Play from here")
    assert (tab.game.attempt.key, tab.game.attempt.helped, tab.figure("time")) == (key, True, time)
    assert (tab.game.node.depth, tab.game.node.end().depth) == (3, OPENING)


def test_a_strict_game_is_reviewed_only_once_it_has_ended_and_an_unplayed_one_never(play):
    tab = play(flawed_game(strict=True))
    assert "cannot be analysed until" in tab.do(Command.REVIEW).message
    assert "mistake was" in giving_up(tab).review
    assert "no moves" in tab.do(Command.NEW, Command.REVIEW).message and not tab.view.review


def test_a_mark_names_its_cards_shows_both_moves_and_leads_to_its_lesson(reviewing):
    number = flawed()[1].costliest
    step, tab = flawed()[1].marked[number], reviewing.do("See move")
    assert (tab.view.scene.played, tab.view.scene.suggestion) == (step.move, step.better[0])
    assert f"Move {number}:" in tab.review and set(tab.review) & set("♠♥")
    assert "autofocus" in "".join(tab.do("How to play").view.dialog.body)
    assert set(CHAPTER_OF) == set(Lapse) - {Lapse.OTHER}
    tab.do(Command.CLOSE, "Show better").world.wait(60)
    assert tab.session.shown.node.moves()[number - 1 :] == list(step.better)
    assert tab.do(Command.RESTART).view.review.slider.value == 0


def test_a_try_is_judged_and_changes_nothing_that_is_stored(reviewing):
    step, tab = flawed()[1].marked[flawed()[1].costliest], reviewing
    before = dict(tab.world.storage.items)
    assert not tab.do("Try it again").view.scene.suggestion
    assert "The same move" in tab.play([step.move]).review
    assert "Well played" in tab.do("Try again").play(step.better).review
    assert tab.world.storage.items == before
    assert tab.do(Command.REVIEW_BACK, Command.REVIEW_BACK).view.header.mode == "game"


def test_the_player_moves_about_while_the_graph_fills_in(play):
    tab, found = play(flawed_game()), flawed()[1]
    tab.worker.intercept = lambda ask: SILENCE
    assert "Going through" in giving_up(tab).review
    assert "You moved" in tab.do(Seek(0)).review and tab.view.review.slider.text.endswith("–")
    [job] = [ask.job for ask in tab.worker.asked if isinstance(ask.question, EvaluateMoves)]
    tab.worker.say(Partial(job, Review(found.start, found.steps[:5])))
    assert tab.view.review.slider.text.endswith("%") and tab.view.review.slider.value == 0
    assert job in tab.do(Command.END_REVIEW).worker.cancelled


def test_jumps_stop_at_every_mark_and_deal(reviewing):
    found, stops = flawed()[1], []
    reviewing.do(Seek(0))
    while (played := reviewing.view.review.slider.value) not in stops:
        stops.append(played)
        reviewing.do(Skip(1, to_moment=True))
    assert {n for n, step in enumerate(found.steps) if step.mark or step.move == DEAL} < set(stops)


def test_results_are_kept_with_the_game_and_travel_in_an_export(reviewing, device):
    summary = reviewing.review
    again = reviewing.reload().do(Command.REVIEW)
    elsewhere = device().visit().import_(again.exported()).do(Command.STATISTICS, "Two suits", "Analyse game")
    assert again.review == elsewhere.review == summary
    assert not [
        ask for ask in again.worker.asked if isinstance(ask.question, EvaluateMoves | FindTurningPoint)
    ]
    assert not [ask for ask in elsewhere.worker.asked if isinstance(ask.question, EvaluateMoves)]


def test_a_damaged_review_is_made_again_or_shown_and_never_breaks_the_game(reviewing):
    world, key = reviewing.world, f"spider.game.{reviewing.session.shown.attempt.key}"
    save = json.loads(world.storage.get(key))
    for mutant in mutations(json.dumps(save["findings"]), seed=1, how_many=60):
        try:
            world.storage.put(key, json.dumps(save | {"findings": json.loads(mutant)}))
        except ValueError:
            continue
        tab = world.visit().do(Command.STATISTICS, "Analyse game", "See move")
        tab.close()
        assert "Better:" in tab.review


def test_any_line_can_be_reviewed_and_the_forks_show(play):
    game = flawed_game()
    game.tree.go_to(game.node.path()[2])
    game.play(DEAL)
    tab = giving_up(play(game))
    assert tab.view.review.slider.most == 3 and "icon-lines" in tab.view.review.parts["review-graph"]
    assert tab.do(Seek(2), "A variation").view.review.slider.most == OPENING
    assert tab.do(Command.LINES, "3 moves").view.review.slider.most == 3


def test_an_undecided_stretch_is_not_called_the_losing_move_and_the_badge_agrees(play):
    tab = giving_up(locating(play(casual(4, 1)), TurningPoint(first_lost=30)))
    assert "was lost somewhere from move 1 to move 30" in tab.review
    assert "lost the game" not in tab.do(Seek(29)).review
    locating(tab, TurningPoint(first_lost=20)).do("Look harder", "Summary")
    assert tab.worker.asked[-1].question.effort == efforts.TURNING_POINT * efforts.HARDER
    assert "from move 1 to move 20" in tab.review
    tab.do(Seek(20), "Play from here", ChangeSetting("live_verdict", True))
    assert tab.view.badge == "Cannot be won"


def losing_at(play, *, is_marked):
    """Give up a game in which the solver says that a move lost, and go to that move."""
    game = flawed_game()
    for played, step in reversed(list(enumerate(flawed()[1].steps))):
        if bool(step.mark) == is_marked:
            win = run_out(solve(game.node.path()[played].position)).moves
            if win[0] != step.move:  # Otherwise the win itself would show that the move did not lose.
                return giving_up(locating(play(game), TurningPoint(played, win, played + 1))).do(Seek(played))
    raise LookupError("the solver makes every such move too")


@pytest.mark.parametrize("is_marked", [True, False])
def test_the_losing_move_says_so_and_says_who_sees_the_hidden_cards(play, is_marked):
    text = losing_at(play, is_marked=is_marked).review
    assert "This move lost the game: the solver, which can see the hidden cards" in text
    assert ("Judging by the cards that you could see" in text) != is_marked
    assert ("Cards turned over" in text) == is_marked


def test_no_two_moments_carry_the_same_number(play):
    tab = losing_at(play, is_marked=True)
    rows = [text_of(row) for row in tab.view.review.parts["review-moments"].split("<li>")[1:]]
    numbers = [row.split()[0] for row in rows if row[0].isdigit()]
    assert len(set(numbers)) == len(numbers) > 2 and any("known to be lost" in row for row in rows)


def test_a_stored_review_is_classified_by_the_present_rules():
    found, path = flawed()[1], flawed_game().node.path()
    stale = tuple(step._replace(lapse=step.lapse and Lapse.PLAN_CLOSED) for step in found.steps)
    assert stale != found.steps
    assert ReviewedLine(path, found._replace(steps=stale)).with_current_lapses().review == found


def test_what_the_coach_has_found_the_review_knows(play):
    tab = play(banked_game(1, 1, "deal deal")).ask_solver(SolverQuestion.WINNABLE)
    assert "can still win from where you stopped" in tab.do(Command.REVIEW).review
    assert not [ask for ask in tab.worker.asked if isinstance(ask.question, FindTurningPoint)]


def test_a_slim_chance_is_not_called_flawless_play(play):
    tab = play(banked_game(4, 1, "deal deal"))
    slim = Review(0.02, (Step(DEAL, 0, 0, 0.02),) * 2)
    tab.worker.intercept = lambda ask: slim if isinstance(ask.question, EvaluateMoves) else SILENCE
    assert "too small to judge" in giving_up(tab).review and "too small" in tab.do(Seek(0)).review


def test_a_win_is_reviewed_on_the_line_that_counted_with_its_detours_and_no_help(play):
    line, game = proof(1, 5), banked_game(1, 5)
    index, back = next(
        (index, back)
        for index, move in enumerate(line)
        for position in [banked_game(1, 5, index).position]
        for back in [move._replace(source=move.target, target=move.source)]
        if move != DEAL
        and not position.play(move).refusal(back)
        and position.play(move).play(back) == position
    )
    moves = (*line[: index + 1], back, *line[index:])
    tab = play(game).play(moves).do(Command.RESTART).play([DEAL])
    steps = tuple(Step(move, 0, 0, 1, wasted=n in (index, index + 1)) for n, move in enumerate(moves))
    tab.worker.intercept = lambda ask: (
        Review(1, steps) if isinstance(ask.question, EvaluateMoves) else SILENCE
    )
    tab.do(Command.REVIEW)
    assert f"You won in {len(moves)} moves, and the shortest known win takes {len(line)}." in tab.review
    assert "2 moves that were detours" in tab.review
    assert "was a detour" in tab.do(Seek(index)).review and not tab.game.attempt.helped


def test_a_link_opens_the_review_at_a_move_and_ends_no_game(reviewing, device):
    reviewing.do(Seek(7), Command.SHARE, "Analysis", "Copy")
    tab = device(banked_game(2, 900, moves=4)).visit(reviewing.host.copied)
    assert tab.view.review.slider[:2] == (7, OPENING) and tab.world.records(2) == []
    assert "not one of its moves" in device().visit(reviewing.host.copied + "0").message


def test_statistics_shows_the_commonest_mistake_and_practise_serves_each_mark(reviewing):
    found, tab = flawed()[1], reviewing.do(Command.END_REVIEW, Command.STATISTICS)
    assert (
        f"by {percentage(found.cost)} percentage points" in tab.dialog and "most common mistake" in tab.dialog
    )
    served = [tab.do("Practise").view.review.slider.value + 1]
    while "Next position" in tab.buttons():
        served.append(tab.do("Next position").view.review.slider.value + 1)
    assert sorted(served) == list(found.marked) and "your turn again" in tab.review


def test_the_list_has_every_move(reviewing):
    rows = reviewing.do("List of moves", "Every move").view.dialog.body[1].split("<li>")[1:]
    assert [int(text_of(row).split()[0]) for row in rows] == list(range(1, OPENING + 1))
    assert reviewing.do("5 ").view.review.slider.value == 4 and not reviewing.view.dialog
