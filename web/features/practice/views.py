"""This module builds the pane beside an exercise."""

from solver.puzzles.goals import Result
from spider import DEAL
from web.features.hint.words import describe_plan, run_name
from web.features.practice.drill import Drill, Row
from web.features.practice.tries import Feedback, Help, Try
from web.i18n.catalogue import N_, _, sentences
from web.table import words as table_words
from web.table.cues import Cue, CueKind
from web.ui.actions import Command
from web.ui.markup import Markup, button, icon, join, note, tag
from web.ui.state import ExerciseState

NEXT, BACK, AFTERWARDS = "next-exercise", "go-back", "after-drill"

_HELP_LABELS = {Help.IDEA: N_("Hint"), Help.CARD: N_("Show the card"), Help.MOVES: N_("Show the answer")}


def next_help(attempt: Try) -> Help:
    """Return the step of help that follows the present one, leaving out an idea that there is none of."""
    step = Help(min(attempt.help + 1, Help.MOVES))
    return Help.CARD if step is Help.IDEA and not attempt.idea else step


def feedback(drill: Drill, attempt: Try) -> Feedback:
    """Return the drill's result, or the help that has been asked for, or else the try's own feedback."""
    if drill.is_over:
        ending = drill.ending()
        return Feedback(ending.title, ending.sentences)
    said, position, answer = attempt.feedback(), attempt.game.position, attempt.answer
    if attempt.result is not Result.OPEN or not attempt.help:
        return said
    if attempt.help is Help.IDEA or not answer:
        return said._replace(sentences=[*said.sentences, attempt.idea])
    move = answer[0]
    if attempt.help is Help.MOVES or move == DEAL:
        return Feedback(_("The answer"), [describe_plan(position, answer)], suggestion=move)
    column = position.columns[move.source]
    text = _("Start with the {run} in column {column}.")
    return Feedback(
        sentences=[attempt.idea, text.format(run=run_name(column.up[-move.size :]), column=move.source + 1)],
        pointer=Cue(CueKind.WANTED, move.source, column.height - move.size),
    )


def spoken(drill: Drill, attempt: Try, said: Feedback) -> str:
    """Return what a screen reader should say. An exercise that is untouched is read out whole."""
    feedback_text = sentences(
        [f"{said.title}." if said.title[-1:].isalnum() else said.title, *said.sentences]
    )
    if drill.is_over or attempt.help or attempt.game.node.parent:
        return sentences([feedback_text, "" if attempt.result is Result.OPEN else drill.status])
    ends = table_words.column_ends(attempt.game.position)
    return sentences([f"{drill.title}.", drill.introduction, attempt.task, ends])


def state(drill: Drill, attempt: Try, said: Feedback, number: int) -> ExerciseState:
    result = attempt.result
    count = _("{number} of {count}").format(number=drill.index + 1, count=drill.length)
    title = tag("h3", said.title) if said.title else ""
    text = tag("p", sentences(said.sentences)) if any(said.sentences) else ""
    notes = [tag("p", drill.introduction, class_="introduction"), note(drill.status)] * (not drill.is_over)
    rows = (tag("li", _row(drill, index, row)) for index, row in enumerate(drill.rows()))
    parts = {
        "exercise-title": join([drill.title]),
        "exercise-count": join([count if drill.length and not drill.is_over else ""]),
        "exercise-share": _tool("share", _("Share"), Command.SHARE) if drill.address else Markup(),
        "exercise-task": join(["" if drill.is_over else attempt.task]),
        "exercise-text": join([title, text, said.more, *notes]),
        "exercise-buttons": join(drill.ending().buttons[::-1] if drill.is_over else _buttons(drill, attempt)),
        "exercise-list": join(rows),
    }
    focus = {Result.SOLVED: NEXT, Result.FAILED: BACK if attempt.has_goal else NEXT}.get(result, "")
    return ExerciseState(_frame(), dict(parts), result, number, AFTERWARDS if drill.is_over else focus)


def _tool(symbol: str, label: str, command: Command) -> Markup:
    return button(icon(symbol), command, aria_label=label, title=label, id=f"exercise-{symbol}-button")


def _frame() -> Markup:
    heading = tag("h2", id="exercise-title"), tag("p", id="exercise-count")
    tools = tag("span", id="exercise-share"), _tool("close", _("Close"), Command.CLOSE_EXERCISE)
    return join(
        [
            tag("div", *heading, *tools, id="exercise-head"),
            tag("p", id="exercise-task", class_="callout"),
            tag("div", id="exercise-text", tabindex=0, role="note"),  # focusable, so that keys can scroll it
            tag("div", id="exercise-buttons", class_="buttons"),
            tag("ol", id="exercise-list", class_="move-list", tabindex=0, aria_label=_("Your results")),
        ]
    )


def _buttons(drill: Drill, attempt: Try) -> list[Markup]:
    """Build the buttons for help, for going back and for going on, in that order."""
    result, is_last = attempt.result, drill.index + 1 == drill.length
    # A goal is worth another try, while a mistake has been explained by the time it has been judged.
    wants_another_try = attempt.has_goal and drill.index not in drill.solved
    onward = button(
        _("Skip") if wants_another_try else _("See the result") if is_last else _("Next"),
        Command.NEXT_EXERCISE,
        id=NEXT,
        class_=None if wants_another_try else "primary",
    )
    if result is Result.SOLVED:
        return [button(_("Start again"), Command.RESTART), onward]
    if attempt.help is Help.MOVES and attempt.answer:
        helping = button(_("Play it"), Command.PLAY_ANSWER, id="exercise-help")
    else:
        helping = button(_(_HELP_LABELS[next_help(attempt)]), Command.HINT, id="exercise-help")
    if result is Result.OPEN:
        back = button(_("Undo"), Command.UNDO, id=BACK, aria_disabled=not attempt.game.node.parent)
    elif attempt.has_goal:
        back = button(_("Go back"), Command.GO_BACK, id=BACK, class_="primary")
    else:
        back = button(_("Try again"), Command.GO_BACK, id=BACK)
    return [helping, back, onward]


def _row(drill: Drill, index: int, row: Row) -> Markup:
    if index in drill.solved and index not in drill.helped:
        outcome, kind = _("Solved"), "good"
    elif index in drill.solved:
        outcome, kind = _("Solved with help"), ""
    else:
        outcome, kind = (_("Not solved"), "mistake") if index < drill.index else ("", "")
    name = tag("span", row.name, tag("small", row.detail) if row.detail else "")
    cells = tag("b", index + 1), name, tag("small", outcome)
    return tag("div", *cells, class_=f"row {kind} {'here' * (index == drill.index)}")
