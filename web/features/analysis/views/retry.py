"""This module chooses the text and the buttons of Try again."""

from solver.explain.outcomes import compare
from web.features.analysis import words
from web.features.analysis.retry import Drill, Judgement, Try
from web.features.analysis.views import tables
from web.features.analysis.views.commentary import Commentary
from web.features.hint.words import describe_plan
from web.i18n.catalogue import N_, _, ngettext
from web.ui.actions import Command
from web.ui.markup import Markup, button, primary, tag

_NEXT = "next-exercise"
_BELOW_BEST = N_("That gives you a chance of {now}, but the best moves give you {best}.")
_FEEDBACK = {
    Judgement.BEST: (
        N_("Well played!"),
        N_("That gives you a chance of {now}, while your move in the game gave you {then}."),
    ),
    Judgement.GOOD_SO_FAR: (
        N_("Good so far"),
        N_("Your chance is now {now}. Keep playing until you turn over a card or deal."),
    ),
    Judgement.NEARLY_BEST: (
        N_("Nearly the best"),
        N_("That gives you a chance of {now}, which is close to the {best} that the best moves give."),
    ),
    Judgement.BETTER: (N_("Better, but not the best"), _BELOW_BEST),
    Judgement.SAME_MOVE: (
        N_("The same move"),
        N_("That is the move that you played before, and it lowers your chance to {then}."),
    ),
    Judgement.NO_BETTER: (N_("No better"), _BELOW_BEST),
}


def for_try(attempt: Try) -> Commentary:
    drill, step, judgement = attempt.drill, attempt.step, attempt.judgement
    is_last = drill.index + 1 == len(drill.exercises)
    onward = primary(_("See the result") if is_last else _("Next"), Command.NEXT_EXERCISE, id=_NEXT)
    again, show = (
        button(_("Try again"), Command.RETRY_AGAIN),
        button(_("Show the answer"), Command.SHOW_ANSWER),
    )

    def titled(heading: str) -> str:
        text = _("{number} of {count}: {heading}")
        return text.format(number=drill.index + 1, count=len(drill.exercises), heading=heading)

    if answer := attempt.answer:
        plan = describe_plan(attempt.line.path[-1].position, step.better[attempt.line.length :])
        return Commentary(titled(_("The answer")), [plan], [onward], suggestion=answer)
    if not attempt.line.moves:
        said = [words.describe_move(attempt.start.position, step.move), _("Find a better move, and play it.")]
        title = titled(_("Move {number} again").format(number=attempt.number))
        return Commentary(title, said, [onward, show], played=step.move, is_mistake=True)
    if not judgement:
        return Commentary(titled(_("Thinking…")), [], [onward, again, show])
    heading, text = map(_, _FEEDBACK[judgement])
    text = text.format(
        best=words.percent(step.chance_before),
        now=words.percent(attempt.chance),
        then=words.percent(step.chance_before_luck),
    )
    buttons = [onward, again] if judgement.is_good else [onward, again, show]
    tone, focus = "good" if judgement.is_good else "mistake", _NEXT if attempt.is_finished else ""
    return Commentary(
        titled(heading), [text, *_reasons(attempt)], buttons, tone, _table(attempt), focus=focus
    )


def _reasons(attempt: Try) -> list[str]:
    """Say what was wrong with the try's first marked move, or else what a good try has achieved."""
    line = attempt.line
    if number := next(iter(line.review.marked), None):
        return [
            words.describe_fault(
                line.path[number - 1].position, line.moves[number - 1], line.fault(number - 1)
            )
        ]
    if attempt.judgement and attempt.judgement.is_good:
        return [words.achievement(attempt.start.position, line.moves)]
    return []


def _table(attempt: Try) -> Markup:
    if not attempt.is_finished:
        return Markup()
    comparison = compare(attempt.start.position, attempt.old_moves, attempt.line.moves)
    return tables.side_by_side(comparison, [_("In the game"), _("This time")])


def for_result(drill: Drill) -> Commentary:
    text = ngettext(
        "You found a good move in {solved} of {count} position.",
        "You found a good move in {solved} of {count} positions.",
        len(drill.exercises),
    )
    buttons = [
        primary(_("Back to the analysis"), Command.SUMMARY, id="drill-over"),
        button(_("New game"), Command.NEW),
    ]
    said = [text.format(solved=len(drill.solved), count=len(drill.exercises))]
    return Commentary(_("Your result"), said, buttons, "good" if drill.solved else "", focus="drill-over")


def progress(drill: Drill) -> Markup:
    """Build the list of the drill's exercises, which takes the place of the list of moves."""

    def row(index: int) -> Markup:
        _attempt, review, number = drill.exercises[index]
        lapse = review.marked[number].lapse
        if index in drill.solved:
            state, kind = _("Solved"), "good"
        else:
            state, kind = (_("Not solved"), "mistake") if index < drill.index else ("", "")
        # The kind of mistake would give the answer away, so it shows only afterwards.
        topic = tag("small", _(words.LAPSES[lapse])) if lapse and state else ""
        name = tag("span", _("Move {number}").format(number=number), topic)
        cells = tag("b", index + 1), name, tag("small", state)
        return tag("li", tag("div", *cells, class_=f"row {kind} {'here' * (index == drill.index)}"))

    return tag("ol", *map(row, range(len(drill.exercises))), class_="move-list")
