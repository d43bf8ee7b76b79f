"""This module builds the list of the best moves in the position on the analysis board."""

from solver.explain.purposes import purpose_in
from spider.review import percentage
from spider.verdict import Verdict
from web.features.analysis import words
from web.features.analysis.analysis import Analysis
from web.features.analysis.views.commentary import demonstration_of
from web.features.hint.words import describe_goal
from web.i18n import names
from web.i18n.catalogue import N_, _, sentences
from web.ui.actions import Command, Demonstration
from web.ui.markup import Markup, button, join, note, tag
from web.worker.protocol import Candidate

_VERDICTS = {
    Verdict.WON: N_("winnable"),
    Verdict.LOST: N_("lost"),
    Verdict.UNKNOWN: N_("undecided"),
    None: N_("searching…"),
}


def candidate_list(analysis: Analysis) -> Markup:
    search, game = analysis.candidates, analysis.game
    if not analysis.evaluates:
        is_strict = game.original.attempt.is_restricted
        strict = _("A strict game cannot be evaluated until it has ended.")
        return note(strict if is_strict else _("Turn evaluation on to see the best moves and your chances."))
    if not (found := search.found):
        rows = note(_("Thinking…") if search.is_searching else "")
    elif not found.best:
        text = _("The game is won.") if game.node.position.is_won else _("No useful move was found here.")
        rows = tag("p", text, class_="note no-moves")
    else:
        rows = tag(
            "ol", *(tag("li", _row(analysis, candidate)) for candidate in found.best), class_="move-list"
        )
    return join([tag("h3", _("Best moves")), rows, _solver_note(analysis), _controls(analysis)])


def _row(analysis: Analysis, candidate: Candidate) -> Markup:
    node, (plan, chance) = analysis.game.node, candidate
    label = words.move_label(node.position, plan[0])
    goal = describe_goal(purpose_in(node.position, plan))
    figures: list[object] = [names.percent(chance)]
    if analysis.candidates.uses_solver:
        verdict = analysis.candidates.verdict(node.position.play(plan[0]))
        figures.append(tag("small", _(_VERDICTS[verdict]), data_verdict=verdict and verdict.value))
    return button(
        join([tag("span", label, " ", tag("small", goal)), " ", tag("em", *figures)]),
        demonstration_of(Demonstration.PLAN, node, plan),
        id=f"candidate-{plan[0]}",
        class_="row",
        data_candidate=plan[0],
        data_chance=f"{percentage(chance) / 100:.2f}",
    )


def _solver_note(analysis: Analysis) -> Markup:
    search = analysis.candidates
    if not search.uses_solver:
        return Markup()
    verdict = search.verdict(analysis.game.node.position)
    here = words.solver_verdict(verdict) if verdict else _("Searching for a win…")
    rules = names.other_rules(analysis.game.original.start)
    return note(sentences([here, *rules, _("The percentages use only the cards that you can see.")]))


def _controls(analysis: Analysis) -> Markup:
    search, found = analysis.candidates, analysis.candidates.found
    factor = found.work_factor if found else 1
    label = _("Stop thinking") if search.is_thinking_longer else _("Think longer")
    can_think = search.is_thinking_longer or search.can_think_longer
    content = join([label, tag("small", f"{factor}×") if factor > 1 else ""])
    controls = [button(content, Command.THINK_LONGER, id="think-longer", aria_disabled=not can_think)]
    if analysis.game.original.start.is_known:
        controls.append(
            button(
                _("Use hidden cards"),
                Command.TOGGLE_SOLVER,
                id="use-solver",
                role="switch",
                aria_checked=search.uses_solver,
            )
        )
    return tag("div", *controls, class_="controls")
