"""This module builds the Can I still win? panel, as it looks before, during and after a search."""

from dataclasses import replace

from spider.game.start import Start
from spider.verdict import Verdict
from web.features.settings.views import setting_switch
from web.i18n import names
from web.i18n.catalogue import N_, _, ngettext
from web.storage.settings import Settings
from web.ui.actions import AskSolver, Command, CountWins, SolverQuestion
from web.ui.markup import Markup, Screen, button, button_row, note, primary, row_button, tag

NAME = "can-i-win"
PROGRESS = "solver-progress"

TITLE = N_("Can I still win?")
TAKE_BACK = N_("Take me back")
WINNING_MOVE = N_("Show the winning move")

_ROWS = {
    SolverQuestion.WINNING_MOVE: ("hint", WINNING_MOVE, N_("One move at a time, for you to play")),
    SolverQuestion.TAKE_BACK: ("undo", TAKE_BACK, N_("To the last position that is known to be winnable")),
    SolverQuestion.WATCH_FROM_HERE: (
        "play",
        N_("Watch the solution"),
        N_("You can pause it, and play on from any point"),
    ),
    SolverQuestion.WATCH_FROM_START: (
        "first",
        N_("Watch a solution from the start"),
        N_("Your own game stays as it is"),
    ),
}


def _panel(*body: Markup) -> Screen:
    return Screen(NAME, _(TITLE), list(body))


def _row(question: SolverQuestion, **attributes: object) -> Markup:
    symbol, label, detail = _ROWS[question]
    return row_button(symbol, _(label), _(detail), AskSolver(question), **attributes)


def offer(request: AskSolver, settings: Settings) -> Screen:
    """Build the panel that says what asking will cost. Its main button makes the request."""
    about = _(
        "The solver looks at every card, even those that are face down. It can show you the winning move,"
        " take you back to where you could still win, or play the whole solution."
    )
    cost = _(
        "If you use it, this game counts as played with help. A win will then set no record,"
        " and will not add to your streak."
    )
    label = _(TAKE_BACK) if request.question is SolverQuestion.TAKE_BACK else _("Ask the solver")
    return _panel(
        tag("p", about),
        tag("p", cost, class_="callout"),
        *[setting_switch("live_verdict", settings)] * settings.live_verdict,
        button_row(button(_("Not now"), Command.CLOSE, autofocus=True), primary(label, request)),
    )


def searching() -> Screen:
    text = _("Searching for a win…")
    return _panel(
        tag("p", text, role="status"),
        tag("progress", id=PROGRESS, value=0, aria_label=text),
        button_row(button(_("Cancel"), Command.CLOSE)),
    )


def answer(
    request: AskSolver, verdict: Verdict, moves_to_win: int, settings: Settings, start: Start
) -> Screen:
    """Build the panel that gives the verdict, and the things that the player can do about it."""
    rows = [_row(SolverQuestion.TAKE_BACK)]
    if verdict is Verdict.LOST:
        headline = _("No, not from here.")
        detail = _("The solver has proven that no moves win from this position.")
    elif verdict is Verdict.UNKNOWN:
        headline = _("The solver cannot tell.")
        detail = _("It found no win from this position, but there may be one.")
        rows.append(row_button("eye", _("Look harder"), _("Search for longer"), harder(request)))
    elif moves_to_win:
        headline = _("Yes, you can still win.")
        detail = ngettext(
            "The solver has found a way that takes {count:,} more move.",
            "The solver has found a way that takes {count:,} more moves.",
            moves_to_win,
        ).format(count=moves_to_win)
        rows = [_row(SolverQuestion.WINNING_MOVE), _row(SolverQuestion.WATCH_FROM_HERE)]
    else:
        headline, detail, rows = _("You have won this game already."), "", []
    result = tag("h3", headline), tag("p", detail), *map(note, names.other_rules(start))
    return _panel(
        tag("div", *result, class_="answer", data_verdict=verdict.value, tabindex=-1, autofocus=True),
        tag("div", *rows, _row(SolverQuestion.WATCH_FROM_START), class_="rows"),
        setting_switch("live_verdict", settings),
    )


def harder(request: AskSolver) -> AskSolver:
    return replace(request, effort_level=request.effort_level + 1)


def unknown_cards() -> Screen:
    """Build the panel for a game that has unknown cards."""
    about = _("Some cards are unknown, so there is no single solution to show. Hint works as usual.")
    rows = [
        row_button(
            "help", _("Can it be won?"), _("Try ways in which the unknown cards might lie"), CountWins()
        ),
        row_button("edit", _("Correct a card"), _("If one was named wrongly"), Command.CORRECT),
    ]
    return _panel(note(about), tag("div", *rows, class_="rows"))
