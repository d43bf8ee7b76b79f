"""This module builds the pane beside an exercise."""

from collections.abc import Iterator

from solver.puzzles.goals import Result
from spider import DEAL
from web.features.hint.words import run_name
from web.features.practice.drill import Drill, Row
from web.features.practice.trial import Feedback, Help, Trial
from web.i18n.catalogue import N_, _, sentences
from web.table import words as table_words
from web.table.cues import Cue, CueKind
from web.ui.actions import Command
from web.ui.markup import Markup, button, icon, join, note, tag
from web.ui.state import ExerciseState

NEXT, BACK, AFTERWARDS = "next-exercise", "go-back", "after-drill"

_HELP_LABELS = {Help.IDEA: N_("Hint"), Help.CARD: N_("Show which card"), Help.MOVES: N_("Show the answer")}


def next_help(trial: Trial) -> Help:
    """Return the step of help that follows the present one, leaving out an idea that there is none of."""
    step = Help(min(trial.help + 1, Help.MOVES))
    return Help.CARD if step is Help.IDEA and not trial.idea else step


def feedback(drill: Drill, trial: Trial) -> Feedback:
    """Return the drill's result, or the help that has been asked for, or else the trial's own feedback."""
    if drill.is_over:
        ending = drill.ending()
        return Feedback(ending.title, ending.sentences)
    said, position, answer = trial.feedback(), trial.game.position, trial.answer
    if trial.result is not Result.OPEN or not trial.help:
        return said
    if trial.help is Help.IDEA:
        warning = _("With more help, it will not count as solved by you.") if not trial.is_helped else ""
        return said._replace(
            sentences=[trial.idea, warning] if trial.idea else said.sentences, is_quiet=False
        )
    if not answer:
        return Feedback(_("Thinking…"))
    move = answer[0]
    if trial.help is Help.MOVES or move == DEAL:
        return trial.describe_answer()._replace(title=_("The answer"), suggestion=move)
    column = position.columns[move.source]
    text = _("Start with the {run} in column {column}.")
    return Feedback(
        sentences=[trial.idea, text.format(run=run_name(column.up[-move.size :]), column=move.source + 1)],
        pointer=Cue(CueKind.WANTED, move.source, column.height - move.size),
    )


def spoken(drill: Drill, trial: Trial, said: Feedback) -> str:
    """Return what a screen reader should say. An exercise that is untouched is read out whole."""
    if said.is_quiet:
        return ""
    feedback_text = sentences(
        [f"{said.title}." if said.title[-1:].isalnum() else said.title, *said.sentences]
    )
    if drill.is_over or trial.help or trial.game.node.parent:
        return sentences([feedback_text, "" if trial.result is Result.OPEN else drill.status])
    ends = table_words.column_ends(trial.game.position)
    return sentences([f"{drill.title}.", drill.introduction, trial.task, trial.detail, ends])


def state(drill: Drill, trial: Trial, said: Feedback, number: int) -> ExerciseState:
    result = trial.result
    count = _("{number} of {count}").format(number=drill.index + 1, count=drill.length)
    title = tag("h3", said.title) if said.title else ""
    text = tag("p", sentences(said.sentences)) if any(said.sentences) else ""
    notes = [tag("p", drill.introduction, class_="introduction"), note(drill.status)] * (not drill.is_over)
    rows = (tag("li", _row(drill, index, row)) for index, row in enumerate(drill.rows()))
    parts = {
        "exercise-title": join([drill.title]),
        "exercise-count": join([count if drill.length and not drill.is_over else ""]),
        "exercise-tools": join(_tools(drill)),
        "exercise-task": join([] if drill.is_over else [trial.task, " ", tag("small", trial.detail)]),
        "exercise-text": join([title, text, said.more, *notes]),
        "exercise-buttons": join(drill.ending().buttons[::-1] if drill.is_over else _buttons(drill, trial)),
        "exercise-list": join(rows),
    }
    focus = {Result.SOLVED: NEXT, Result.FAILED: BACK if trial.has_goal else NEXT}.get(result, "")
    return ExerciseState(_frame(), dict(parts), result, number, AFTERWARDS if drill.is_over else focus)


def _tool(symbol: str, label: str, command: Command) -> Markup:
    return button(icon(symbol), command, aria_label=label, title=label, id=f"exercise-{symbol}-button")


def _tools(drill: Drill) -> Iterator[Markup]:
    if drill.address:
        yield _tool("share", _("Share"), Command.SHARE)
    if not drill.analysis:
        yield _tool("learn", _("Learn"), Command.LEARN)


def _frame() -> Markup:
    heading = tag("div", tag("h2", id="exercise-title"), " ", tag("p", id="exercise-count"))
    tools = tag("span", id="exercise-tools"), _tool("close", _("Close"), Command.CLOSE_EXERCISE)
    return join(
        [
            tag("div", heading, *tools, id="exercise-head"),
            tag("p", id="exercise-task", class_="callout"),
            tag("div", id="exercise-text", tabindex=0, role="note"),  # focusable, so that keys can scroll it
            tag("div", id="exercise-buttons", class_="buttons"),
            tag("ol", id="exercise-list", class_="move-list", tabindex=0, aria_label=_("Your results")),
        ]
    )


def _buttons(drill: Drill, trial: Trial) -> list[Markup]:
    """Build the buttons for help, for going back and for going on, in that order."""
    result, is_last = trial.result, drill.index + 1 == drill.length
    # A goal is worth another try, while a mistake has been explained by the time it has been judged.
    is_unsolved = trial.has_goal and drill.index not in drill.solved
    leads_on = not is_unsolved and (drill.index in drill.counted or bool(trial.game.node.parent))
    onward = button(
        _("Skip") if is_unsolved else _("See the result") if is_last else _("Next"),
        Command.NEXT_EXERCISE,
        id=NEXT,
        class_="primary" if leads_on else None,
    )
    if result is Result.SOLVED:
        return [button(_("Start again"), Command.RESTART), onward]
    if trial.help is Help.MOVES and trial.answer:
        helping = button(_("Play it"), Command.PLAY_ANSWER, id="exercise-help")
    else:
        helping = button(_(_HELP_LABELS[next_help(trial)]), Command.HINT, id="exercise-help")
    if result is Result.OPEN:
        back = button(_("Undo"), Command.UNDO, id=BACK, aria_disabled=not trial.game.node.parent)
    elif trial.has_goal:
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
