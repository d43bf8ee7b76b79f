"""These stories read the analysis board: its summary, its marks and what the solver found."""

import json
import re

import pytest

from solver.effort import run_out
from solver.puzzles.lessons import LESSON_FOR_LAPSE
from solver.search import solve
from spider import DEAL, History, parse_move
from spider.review import Lapse, Review, Step, TurningPoint, percentage
from tests.helpers import dead_end, mutations
from tests.stories.analysis_helpers import (
    OPENING,
    answering_at_once,
    flawed,
    flawed_game,
    game_file,
    giving_up,
    locating,
    made_up_answer,
)
from tests.stories.world import SILENCE, text_of
from tools.testing.sample_games import banked_game, casual, proof
from web.features.analysis.reviewed_line import ReviewedLine
from web.features.analysis.summary import main_mistake
from web.features.learn.lesson_words import lesson_title
from web.ui.actions import ChangeSetting, Command, PointAtMove, Seek, Skip, SolverQuestion
from web.worker import efforts
from web.worker.protocol import EvaluateMoves, FindCandidates, FindTurningPoint, Partial, Solve


def test_giving_up_asks_first_and_records_one_loss_whatever_follows(play):
    tab = play(flawed_game())
    assert tab.do(Command.MENU, "Give up", "Keep playing").game.attempt.under_way
    assert giving_up(tab).view.header.mode == "review" and tab.world.records(2) == ["abandoned"]
    assert tab.commentary.startswith(f"Summary {main_mistake(flawed()[1])}")
    tab.do("Close the analysis", Command.MENU)
    assert not tab.view.analysis and "Give up" not in tab.buttons() and tab.game.node.depth == OPENING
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
    tab = (
        play(banked_game(suits, number))
        .play(moves)
        .do("Give up and analyse", "Give up", "Go to the last winnable")
    )
    tab.do("Watch the win").world.wait(300)
    assert "That wins" in tab.commentary and tab.world.records(suits) == ["abandoned"]
    tab.do("Back", "Play from here")
    assert tab.view.header.helped and tab.view.header.mode == "game"
    tab.play(tab.game.findings.line_from(tab.game.node))
    assert "changes no record" in tab.dialog and tab.world.records(suits) == ["abandoned"]


def test_a_mark_names_its_cards_shows_both_moves_and_leads_to_its_lesson(reviewing):
    number = flawed()[1].costliest
    step, tab = flawed()[1].marked[number], reviewing.do("See move")
    assert (tab.view.scene.played, tab.view.scene.suggestion) == (step.move, step.better[0])
    assert f"Move {number}:" in tab.commentary and set(tab.commentary) & set("♠♥")
    assert set(LESSON_FOR_LAPSE) == set(Lapse) - {Lapse.OTHER}
    tab.do("Show better").world.wait(60)
    assert tab.shown.node.moves()[number - 1 :] == list(step.better)
    assert tab.do(Command.RESTART).view.analysis.slider.value == 0
    tab.do(Command.SUMMARY, "See move", "Take the lesson")
    assert tab.exercise("title") == lesson_title(LESSON_FOR_LAPSE[step.lapse]) and not tab.view.analysis


def test_the_player_moves_about_while_the_graph_fills_in(play):
    tab, found = play(flawed_game()), flawed()[1]
    tab.worker.intercept = lambda ask: SILENCE
    assert "Going through" in giving_up(tab).commentary
    assert "You moved" in tab.do(Seek(0)).commentary and tab.view.analysis.slider.text.endswith("–")
    [job] = [ask.job for ask in tab.worker.asked if isinstance(ask.question, EvaluateMoves)]
    tab.worker.say(Partial(job, Review(found.start, found.steps[:5])))
    assert tab.view.analysis.slider.text.endswith("%") and tab.view.analysis.slider.value == 0
    assert job in tab.do(Command.BACK_TO_GAME).worker.cancelled


def test_jumps_stop_at_every_mark_and_deal(reviewing):
    found, stops = flawed()[1], []
    reviewing.do(Seek(0))
    while (played := reviewing.view.analysis.slider.value) not in stops:
        stops.append(played)
        reviewing.do(Skip(1, to_moment=True))
    assert {n for n, step in enumerate(found.steps) if step.mark or step.move == DEAL} < set(stops)


def test_results_are_kept_with_the_game_and_travel_in_an_export(reviewing, device):
    summary = reviewing.commentary
    again = reviewing.reload().do(Command.REVIEW)
    elsewhere = device().visit().import_(again.exported()).do(Command.STATISTICS, "Two suits", "Analyse game")
    assert again.commentary == elsewhere.commentary == summary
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
        assert "Better:" in tab.commentary


def test_an_undecided_stretch_is_not_called_the_losing_move_and_the_badge_agrees(play):
    game = casual(4, 1)
    proven = History(game.tree.root.position, game.proof).positions
    first = 1 + max(played for played, node in enumerate(game.node.path()) if node.position in proven)
    tab = giving_up(locating(play(game), TurningPoint(first_lost=30)))
    assert f"was lost somewhere from move {first} to move 30" in tab.commentary
    assert "lost the game" not in tab.do(Seek(29)).commentary
    locating(tab, TurningPoint(first_lost=20)).do("Look harder", "Summary")
    assert tab.worker.asked[-1].question.effort == efforts.TURNING_POINT * efforts.HARDER
    assert f"from move {first} to move 20" in tab.commentary
    tab.do(Seek(20), "Play from here", ChangeSetting("live_verdict", True))
    assert tab.view.badge == "Cannot be won"


def losing_at(play, *, is_marked):
    """Give up a game in which the solver says that a move lost, and go to that move."""
    game = flawed_game()
    for played, step in reversed(list(enumerate(flawed()[1].steps))):
        if bool(step.mark) == is_marked:
            start, *later = (node.position for node in game.node.path()[played:])
            win = run_out(solve(start)).moves
            # A win that rejoined the game would itself show that the move did not lose.
            if set(later).isdisjoint(History(start, win).positions):
                return giving_up(locating(play(game), TurningPoint(played, win, played + 1))).do(Seek(played))
    raise LookupError("the solver makes every such move too")


@pytest.mark.parametrize("is_marked", [True, False])
def test_the_losing_move_says_so_and_says_who_sees_the_hidden_cards(play, is_marked):
    text = losing_at(play, is_marked=is_marked).commentary
    assert "This move lost the game: the solver, which can see the hidden cards" in text
    assert ("Judging by the cards that you could see" in text) != is_marked
    assert ("Cards turned over" in text) == is_marked


def test_a_stored_review_is_classified_by_the_present_rules():
    found, path = flawed()[1], flawed_game().node.path()
    stale = tuple(step._replace(lapse=step.lapse and Lapse.PLAN_CLOSED) for step in found.steps)
    assert stale != found.steps
    assert ReviewedLine(path, found._replace(steps=stale)).with_current_lapses().review == found


def test_what_the_coach_has_found_the_review_knows(play):
    tab = play(banked_game(1, 1, "deal deal")).ask_solver(SolverQuestion.WINNABLE)
    assert "can still win from where you stopped" in tab.do(Command.REVIEW, "Evaluate", "Summary").commentary
    assert not [ask for ask in tab.worker.asked if isinstance(ask.question, FindTurningPoint)]


def test_a_slim_chance_is_not_called_flawless_play(play):
    tab = play(banked_game(4, 1, "deal deal"))
    slim = Review(0.02, (Step(DEAL, 0, 0, 0.02),) * 2)
    tab.worker.intercept = lambda ask: slim if isinstance(ask.question, EvaluateMoves) else SILENCE
    assert "too small to judge" in giving_up(tab).commentary and "too small" in tab.do(Seek(0)).commentary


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
    assert f"You won in {len(moves)} moves, and the shortest known win takes {len(line)}." in tab.commentary
    assert "2 moves that were detours" in tab.commentary
    assert "was a detour" in tab.do(Seek(index)).commentary and not tab.game.attempt.helped


def test_the_list_has_every_move_once(play):
    tab = losing_at(play, is_marked=True)
    rows = [text_of(row) for row in tab.view.analysis.parts["analysis-moves"].split("</li>")]
    assert [int(row.split()[0]) for row in rows if row[:1].isdigit()] == list(range(1, OPENING + 1))
    assert sum("This move lost the game" in row for row in rows) == 1
    assert tab.do("5 ").view.analysis.slider.value == 4


def test_the_summary_is_three_sentences_with_play_and_luck_in_words_and_a_labelled_graph(reviewing):
    opening = re.search("<p>(.*?)</p>", reviewing.view.analysis.parts["analysis-text"])[1]
    assert opening.startswith(main_mistake(flawed()[1])) and opening.count(".") == 3
    assert f"your moves took away {percentage(flawed()[1].cost)} percentage points" in reviewing.commentary
    assert re.search(r"\d+% 0% Chance of winning, move by move", reviewing.pane("graph"))


def test_both_lines_of_a_marked_move_are_counted_and_can_be_stepped_through_to_their_ends(reviewing):
    tab, before = reviewing, game_file(reviewing)
    for number, step in flawed()[1].marked.items():
        text = tab.do(Seek(number - 1)).commentary
        assert all(row in text for row in ("Cards turned over", "Empty columns", "Cards joined in suit"))
        assert f"The better moves: 0 of {len(step.better)}" in tab.do("Watch the better moves").commentary
        tab.do("Pause", *[Skip(1)] * (len(step.better) + 1))
        assert tab.shown.node.moves()[number - 1 :] == list(step.better) and "moves end" in tab.commentary
        assert tab.do("Back").commentary == text
        tab.do("Watch your moves").world.wait(60)
        played = tab.shown.node.moves()
        assert played == list(flawed()[1].moves[: len(played)])
        assert tab.shown.node.shows_new_card or len(played) == OPENING
    assert game_file(tab) == before


def test_redo_at_the_end_of_a_demonstration_goes_on_along_the_game(reviewing):
    reviewing.do(Seek(min(flawed()[1].marked) - 1), "Watch your moves").world.wait(60)
    end = reviewing.shown.node.depth
    assert reviewing.do(Command.REDO).commentary.startswith(f"Move {end + 2}")


def test_the_best_moves_are_listed_best_first_and_each_can_be_pointed_at_and_watched(reviewing):
    tab = reviewing.do(Seek(0))
    moves, chances = tab.attributes("data-candidate"), list(map(float, tab.attributes("data-chance")))
    assert len(set(moves)) == len(moves) > 1 and chances == sorted(chances, reverse=True)
    scene = tab.view.scene
    assert tab.do(PointAtMove(moves[1])).view.scene.suggestion == parse_move(moves[1])
    assert tab.do(PointAtMove("")).view.scene == scene
    plan = tab.actions("data-candidate")[1]
    assert f"The plan: 0 of {len(plan.moves.split(','))}" in tab.do(plan).commentary
    assert str(tab.do(Skip(1)).shown.node.move) == moves[1]


def test_think_longer_improves_the_list_until_it_is_stopped(play):
    tab = giving_up(answering_at_once(play(banked_game(2, 5, 4)))).do(Seek(0))
    first = made_up_answer(tab.worker.asked[-1])
    tab.worker.intercept = lambda ask: SILENCE
    ask = tab.do("Think longer").worker.asked[-1]
    assert ask.question == FindCandidates(tab.shown.position, efforts.LONGEST_THOUGHT)
    tab.worker.say(Partial(ask.job, first._replace(best=first.best[::-1], work_factor=4)))
    improved = [str(candidate.plan[0]) for candidate in first.best[::-1]]
    assert tab.attributes("data-candidate") == improved and "Stop thinking 4×" in tab.buttons()
    assert ask.job in tab.do("Stop thinking").worker.cancelled
    assert tab.do(Skip(1), Skip(-1)).attributes("data-candidate") == improved


def test_the_solver_judges_the_best_moves_only_once_it_is_switched_on(play):
    tab = giving_up(play(banked_game(1, 1, moves=-8)))
    assert tab.attributes("aria-checked") == ["false"] and "winnable" not in tab.pane("candidates")
    assert not [ask for ask in tab.worker.asked if isinstance(ask.question, Solve)]
    text = tab.do("Use hidden cards").pane("candidates")
    assert "winnable" in text and "can see the hidden cards" in text and "only the cards that you can" in text
    assert "winnable" not in tab.do("Use hidden cards").pane("candidates")
