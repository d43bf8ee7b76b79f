"""These words name each theme of the puzzles, and give its idea, which is the first step of help."""

from solver.puzzles.puzzle import Theme
from web.i18n.catalogue import N_, _

THEMES = {
    Theme.ORDER: (N_("The right order"), N_("The obvious move is right, but another has to come first.")),
    Theme.OWN_SUIT: (
        N_("Own suit first"),
        N_("Put a card on its own suit, so that the two can move on together."),
    ),
    Theme.SAVE_PLACE: (N_("Save a place"), N_("The obvious move takes a place that another card needs.")),
    Theme.LEAVE_UNCOVERED: (
        N_("Leave it uncovered"),
        N_("The obvious move covers a card that has to move."),
    ),
    Theme.MAKE_ROOM: (
        N_("Make room"),
        N_("Move a card that is already in order, to free the card that it covers."),
    ),
    Theme.BORROW_GAP: (
        N_("Borrow an empty column"),
        N_("Put cards in an empty column for a while, and then get the column back."),
    ),
    Theme.TIDY_FIRST: (
        N_("Tidy up first"),
        N_("You could turn over a card at once, but that move has to come last."),
    ),
    Theme.SPLIT_RUN: (N_("Split a run"), N_("Move only part of a run.")),
    Theme.MIXED_RUN: (
        N_("Move mixed suits"),
        N_("Move cards of mixed suits one piece at a time, and then put them together again."),
    ),
    Theme.SWAP: (N_("Swap two runs"), N_("Make two runs change places.")),
}


def theme_name(theme: Theme) -> str:
    return _(THEMES[theme][0])


def theme_idea(theme: Theme) -> str:
    return _(THEMES[theme][1])
