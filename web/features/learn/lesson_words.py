"""These are the titles and the texts of the lessons. docs/puzzles.md has the evidence for their advice."""

from solver.puzzles.lessons import Lesson
from web.i18n.catalogue import N_, _

LESSONS = {
    Lesson.TURN_CARD: (
        N_("Turn over a card"),
        N_(
            "Tap a card, or drag it, to put it on any card that is one rank higher. When you uncover a"
            " face-down card, it turns over. That is worth doing even if it mixes suits."
        ),
    ),
    Lesson.MOVE_RUN: (
        N_("Move a run"),
        N_(
            "Cards of one suit in order, such as 8, 7 and 6, are a run. A run moves as one, so take it by"
            " its highest card."
        ),
    ),
    Lesson.FINISH_RUN: (
        N_("Finish a run"),
        N_("A run from king down to ace leaves the table. Finish eight of them, and you have won the game."),
    ),
    Lesson.EMPTY_COLUMN: (
        N_("Empty a column"),
        N_(
            "Any card or run can go in an empty column, so it gives you room to sort the others. Emptying"
            " one is worth about as much as turning over a card."
        ),
    ),
    Lesson.ORDER: (
        N_("The right order"),
        N_(
            "A card that is covered by another suit cannot move. If a card has somewhere to go,"
            " move it before you cover it."
        ),
    ),
    Lesson.OWN_SUIT: (
        N_("Own suit first"),
        N_(
            "When a card lies on its own suit, the two can move on together. If two cards want the"
            " same place, give it to the one of that suit."
        ),
    ),
    Lesson.BORROW_GAP: (
        N_("Borrow an empty column"),
        N_(
            "One empty column can serve many moves. Put a card there while you move the others, and"
            " then take it out again. If you must fill it for good, avoid putting a king there."
        ),
    ),
    Lesson.TIDY_FIRST: (
        N_("Tidy up first"),
        N_(
            "Usually you should turn over a card at once. But sometimes that uses up a place or an empty"
            " column that other moves need. Then make those moves first."
        ),
    ),
    Lesson.BEFORE_DEALING: (
        N_("Before you deal"),
        N_(
            "When you seem to be stuck, look again before you deal. A card that is already in order"
            " can sometimes move aside, and that may let you turn over another card."
        ),
    ),
    Lesson.MIXED_RUN: (
        N_("Move mixed suits"),
        N_(
            "Cards of mixed suits cannot move as one, but they can move in pieces. Put the last piece"
            " aside, move the rest, and bring that piece back. Do this when it frees a card or a column."
        ),
    ),
    Lesson.SWAP: (
        N_("Swap two runs"),
        N_(
            "Two runs can change places if you put one aside for a moment. Before you fill your last empty"
            " column, see whether such a swap would join a suit."
        ),
    ),
}


def lesson_title(lesson: Lesson) -> str:
    number = list(Lesson).index(lesson) + 1
    return _("Lesson {number}: {title}").format(number=number, title=_(LESSONS[lesson][0]))


def lesson_text(lesson: Lesson) -> str:
    return _(LESSONS[lesson][1])
