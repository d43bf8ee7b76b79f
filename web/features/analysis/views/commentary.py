"""This module chooses the text, the buttons and the arrows for the position on the analysis board."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from solver.explain.outcomes import outcome_of
from solver.puzzles.lessons import LESSON_FOR_LAPSE
from spider import Move, format_moves
from spider.game.tree import Node
from spider.review import Step
from web.features.analysis import words
from web.features.analysis.analysed_game import AnalysedGame
from web.features.analysis.analysis import Analysis
from web.features.analysis.reviewed_line import ReviewedLine
from web.features.analysis.summary import play_and_luck, summary
from web.features.analysis.views import tables
from web.features.hint.words import describe_plan
from web.i18n import names
from web.i18n.catalogue import N_, _, pgettext, sentences
from web.ui.actions import Command, Demonstrate, Demonstration, Resume, Retry, Seek, StartLesson
from web.ui.markup import Markup, button, join, note, primary, tag

_TITLES = {
    Demonstration.PLAYED: N_("Your moves: {move} of {moves}"),
    Demonstration.BETTER: N_("The better moves: {move} of {moves}"),
    Demonstration.PLAN: N_("The plan: {move} of {moves}"),
    Demonstration.SOLUTION: N_("The solution: {move} of {moves}"),
    Demonstration.SHORTEST_WIN: N_("The shortest known win: {move} of {moves}"),
}

_link = partial(button, class_="link")


class Commentary(NamedTuple):
    """A commentary is what the pane says about the position that is shown, and what it offers."""

    title: str
    sentences: Sequence[str]
    buttons: Sequence[Markup]
    tone: str = ""  # a class for the title
    more: Markup = Markup()
    comment: str = ""  # the player's own
    suggestion: Move | None = None
    played: Move | None = None
    is_mistake: bool = False
    advice: Sequence[str] = ()  # a second paragraph

    @property
    def spoken(self) -> str:
        return sentences([f"{self.title}.", self.comment, *self.sentences, *self.advice])


def demonstration_of(kind: Demonstration, node: Node, moves: Sequence[Move]) -> Demonstrate:
    return Demonstrate(kind, format_moves(node.moves()), format_moves(moves))


def for_summary(analysis: Analysis) -> Commentary:
    line, game = analysis.main_line, analysis.game.original
    review, buttons, more = line.review, [], []
    if line.is_evaluated and (number := review.costliest):
        buttons.append(primary(_("See move {number}").format(number=number), Seek(number - 1)))
        buttons.append(button(_("Try again"), Retry()))
    if game.attempt.open:
        more.append(note(_("This was an open game, but the chances and marks use only the face-up cards.")))
    if line.is_won and game.proof:
        shortest = demonstration_of(Demonstration.SHORTEST_WIN, line.path[0], game.proof)
        more.append(_link(_("Watch the shortest known win"), shortest))
    elif (won := review.turning_point.last_winnable) not in (None, line.length) and not line.is_working:
        more.append(_link(_("Go to the last winnable position"), Seek(won or 0)))
    if line.is_evaluated and not game.attempt.open:
        more.append(
            note(play_and_luck(review), " ", _("In the graph, red drops are moves and blue slopes are luck."))
        )
    if line.is_won:
        more += [tables.beside_par(review.moves, game.proof)] if line.is_evaluated else []
    elif game.start.is_known:
        more.append(note(words.two_views()))
    said = summary(line, len(game.proof), is_known=game.start.is_known, has_luck=not game.attempt.open)
    return Commentary(_("Summary"), said, buttons, more=join(more), comment=line.path[0].comment)


def for_move(analysis: Analysis) -> Commentary:
    """Return the commentary on the next move of the followed line or, at its end, on its last move."""
    game, line = analysis.game, analysis.variation or analysis.main_line
    node = game.subject
    if not node.parent:
        said = [_("Move a card to start a variation.")]
        return Commentary(_("The start"), said, _buttons(analysis, None), comment=node.comment)
    index, is_next = node.depth - 1 - line.path[0].depth, node is not game.node
    step, position = line.step_after(index), node.parent.position
    verdict = _verdict(analysis, node.depth - 1 if is_next else node.depth)
    links, advice = list(_links(analysis, step)), []
    if step and step.mark:
        title = _("Move {move}: {mark}, from {before} to {after}").format(
            move=node.depth,
            mark=words.mark_name(step.mark),
            before=names.percent(step.chance_before),
            after=names.percent(step.chance_before_luck),
        )
        loses = not game.is_in_variation and line.review.turning_point.losing_move == node.depth
        said = [
            words.describe_fault(position, node.move, line.fault(index)),
            "" if is_next else words.luck(step),  # The caption already shows the chance after the new card.
            words.verdict(line.review.turning_point, node.depth - 1) if loses else "",
        ]
        advice = [
            _("Better: {hint}").format(hint=describe_plan(position, step.better)),
            *words.differences(line.comparison(index)),
        ]
        links[:0] = _comparison(line, index)
    else:
        title = _("Move {move} of a variation") if game.is_in_variation else _("Move {move} of {moves}")
        title = title.format(move=node.depth, moves=line.length)
        judged = [words.cost(step), words.luck(step)] if step else []
        said = [words.describe_move(position, node.move), *judged, verdict]
    is_marked = bool(step and step.mark)
    return Commentary(
        title,
        [*said, _("That wins the game.") if game.node.position.is_won else ""],
        _buttons(analysis, step),
        step.mark or "" if step else "",
        join(links),
        node.comment,
        suggestion=step.better[0] if step and is_marked and is_next else None,
        played=node.move if is_next else None,
        is_mistake=is_marked,
        advice=advice,
    )


def for_demonstration(game: AnalysedGame, *, is_playing: bool) -> Commentary:
    assert game.demonstration
    kind, (line, first), _origin = game.demonstration
    position, rest = game.node.position, line[game.node.depth :]
    title = _(_TITLES[kind]).format(move=game.node.depth - first, moves=len(line) - first)
    toggle = _("Pause") if is_playing else pgettext("a demonstration", "Play")
    buttons = [
        primary(_("Back"), Command.ANALYSIS_BACK),
        *[button(toggle, Command.PLAY_OR_PAUSE)] * bool(rest),
        _play_from_here(),
    ]
    if rest:
        said = (
            words.describe_move(position, rest[0])
            if kind is Demonstration.PLAYED
            else describe_plan(position, rest)
        )
        return Commentary(title, [said], buttons, suggestion=rest[0])
    if position.is_won:
        return Commentary(title, [_("That wins the game.")], buttons)
    outcome = outcome_of(game.line_end.path()[first].position, line[first:])
    return Commentary(title, [_("This is where those moves end.")], buttons, more=tables.achieved(outcome))


def with_ways_out(said: Commentary, analysis: Analysis, way_home: str) -> Commentary:
    """Add the buttons that lead on from someone else's game, or from the ends of one that is over."""
    game = analysis.game
    if game.is_borrowed:
        home = [button(_("Back to my game"), Resume(way_home))] if way_home else []
        fresh = button(_("Play this game"), Command.PLAY_FROM_START)
        return said._replace(buttons=[*said.buttons[: 2 - len(home)], fresh, *home])
    is_at_end = analysis.is_on_summary or game.node is game.main_end
    if is_at_end and game.original.attempt.ending:
        return said._replace(buttons=[*said.buttons[:2], button(_("New game"), Command.NEW)])
    return said


def _verdict(analysis: Analysis, played: int) -> str:
    """Say whether a position of the main line can be won, from the last winnable position onwards."""
    line, game = analysis.main_line, analysis.game
    point = line.review.turning_point
    is_searched = analysis.evaluates and game.original.start.is_known and not game.is_in_variation
    if not is_searched or line.is_won or line.is_working or played < (point.last_winnable or 0):
        return ""
    return sentences([words.verdict(point, played), *names.other_rules(game.original.start)])


def _comparison(line: ReviewedLine, index: int) -> list[Markup]:
    """Build both lines of a marked move, each as a button that shows it, and a table of what they achieve."""
    comparison, node = line.comparison(index), line.path[index]
    watch = (
        _link(label, demonstration_of(kind, node, outcome.moves))
        for label, kind, outcome in (
            (_("Watch your moves"), Demonstration.PLAYED, comparison.played),
            (_("Watch the better moves"), Demonstration.BETTER, comparison.better),
        )
    )
    return [tag("div", *watch, class_="link-row"), tables.beside_better(comparison)]


def _buttons(analysis: Analysis, step: Step | None) -> list[Markup]:
    game = analysis.game
    if game.is_in_variation:
        delete = [button(_("Delete"), Command.DELETE_VARIATION)] if game.variation_start else []
        return [_play_from_here(), button(_("Make main"), Command.PROMOTE_VARIATION), *delete]
    if not (analysis.evaluates or game.original.attempt.is_restricted):
        counts = game.original.help_would_count
        label = _("Evaluate (counts as help)") if counts else _("Evaluate")
        return [primary(label, Command.EVALUATE), _play_from_here()]
    if step and step.mark and (before := game.subject.parent):
        better = demonstration_of(Demonstration.BETTER, before, step.better)
        return [
            primary(_("Try again"), Retry(game.subject.depth)),
            button(_("Show better"), better),
            _play_from_here(),
        ]
    return [] if game.node.position.is_won else [_play_from_here()]


def _play_from_here() -> Markup:
    return button(_("Play from here"), Command.PLAY_FROM_HERE)


def _links(analysis: Analysis, step: Step | None) -> Iterator[Markup]:
    game, line = analysis.game, analysis.main_line
    if step and step.mark and step.lapse and step.lapse in LESSON_FOR_LAPSE:
        yield _link(_("Take the lesson on this mistake"), StartLesson(LESSON_FOR_LAPSE[step.lapse]))
    if game.is_in_variation or not (analysis.evaluates and game.original.start.is_known):
        return
    point, played = line.review.turning_point, game.node.depth
    if played == point.last_winnable and point.line:
        yield _link(_("Watch the win"), demonstration_of(Demonstration.SOLUTION, game.node, point.line))
    undecided = point.undecided(line.length)
    if not line.is_working and (played in undecided or played + 1 in undecided):
        yield _link(_("Look harder"), Command.LOOK_HARDER)
