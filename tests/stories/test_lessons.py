"""These stories take lessons."""

from solver.puzzles.lessons import FILE_NAME, Lesson, read_lessons
from tests.helpers import ROOT
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game
from web.features.learn.lesson_words import lesson_text, lesson_title
from web.ui.actions import Command

LESSONS = read_lessons((ROOT / "solver/data" / FILE_NAME).read_bytes())


def test_the_lessons_lead_from_one_to_the_next_and_then_to_puzzles(play):
    tab = play(banked_game(), carry_mixed=True).do(Command.MENU, "Learn")
    tab.worker.intercept = lambda ask: SILENCE  # Solving needs no search.
    for lesson, exercises in LESSONS.items():
        assert tab.do("Start here" if lesson is Lesson.TURN_CARD else "Next lesson").exercise(
            "title"
        ) == lesson_title(lesson)
        assert lesson_text(lesson) in tab.exercise()
        for exercise in exercises:
            assert tab.play(exercise.solution).view.exercise.result == "solved"
            tab.do(Command.NEXT_EXERCISE)
    assert "finished every lesson" in tab.exercise()
    assert tab.do(Command.LEARN).dialog.count("Finished") == len(Lesson) and "Next lesson" not in tab.dialog
    assert tab.world.records(1) == []


def test_a_lesson_is_finished_only_when_its_skipped_positions_are_solved_even_after_a_reload(play):
    first, *others = LESSONS[Lesson.TURN_CARD]
    tab = play(banked_game()).do(Command.LEARN, "Start here", "Skip")
    for exercise in others:
        assert tab.shown.position == exercise.position
        tab = tab.play(exercise.solution).reload().do("Skip")
    assert "skipped" in tab.exercise() and "Finished" not in tab.do(Command.LEARN).dialog
    assert tab.do(Command.CLOSE, "Try again").shown.position == first.position
    assert tab.do("Close", Command.LEARN, "Next lesson").exercise("list").count("Solved") == len(others)
    tab.do("Show which card", "Show the answer", *["Play it"] * len(first.solution), Command.NEXT_EXERCISE)
    assert lesson_title(Lesson.MOVE_RUN) in tab.exercise()
    assert tab.do(Command.LEARN).dialog.count("Finished") == 1
