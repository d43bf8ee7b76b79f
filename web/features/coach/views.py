"""This module builds the coach's menu, and the question that is asked before its first use."""

from web.i18n.catalogue import N_, _
from web.ui.actions import AskCoach, CoachQuestion, Command, CountWins
from web.ui.markup import Screen, note, primary, question, row_button, tag

_QUESTIONS = {
    CoachQuestion.WINNABLE: ("help", N_("Can I still win?"), N_("Search for a win from this position")),
    CoachQuestion.WINNING_MOVE: ("coach", N_("Show the winning move"), N_("One step along a line that wins")),
    CoachQuestion.TAKE_BACK: ("undo", N_("Take me back"), N_("To the latest position known to be winnable")),
    CoachQuestion.WATCH_FROM_HERE: (
        "eye",
        N_("Watch the proof from here"),
        N_("Pause, step or take over at any point"),
    ),
    CoachQuestion.WATCH_FROM_DEAL: (
        "play",
        N_("Watch the proof from the deal"),
        N_("Your own game waits until you take over"),
    ),
}


def menu(*, helped: bool) -> Screen:
    if helped:
        warning = _("The coach sees the face-down cards. This game is marked as played with help.")
    else:
        warning = _("The coach sees the face-down cards. Using it marks this game as played with help.")
    rows = (
        row_button(symbol, _(label), _(detail), AskCoach(question))
        for question, (symbol, label, detail) in _QUESTIONS.items()
    )
    return Screen("coach", _("Coach"), [note(warning), tag("div", *rows, class_="rows")])


def unknown_cards_menu() -> Screen:
    """Build the coach's menu for a game that has unknown cards."""
    warning = _("Some cards are unknown, so there is no one winning line to show. Hint works as usual.")
    rows = [
        row_button(
            "help", _("Can it be won?"), _("Try ways in which the unknown cards might lie"), CountWins()
        ),
        row_button("edit", _("Correct a card"), _("If one was named wrongly"), Command.CORRECT),
    ]
    return Screen("coach", _("Coach"), [note(warning), tag("div", *rows, class_="rows")])


def consent() -> Screen:
    text = _(
        "The coach looks at the face-down cards. If you use it, this game counts as won with help: it sets no"
        " best time or fewest moves, and neither extends nor ends your streak. Hint never marks a game."
    )
    return question(
        "consent", _("Play with help?"), [text], _("Not now"), primary(_("Use the coach"), Command.YES)
    )
