"""This module chooses the text and the buttons that the pane shows on the reviewed line itself."""

from collections.abc import Iterator, Sequence
from functools import partial

from spider import Move
from spider.review import Step
from web.features.help.words import CHAPTER_OF
from web.features.hint.words import describe_plan
from web.features.review import words
from web.features.review.reviewed_line import ReviewedLine
from web.features.review.summary import play_and_luck, summary
from web.features.review.views.lists import beside_better, beside_par, explanation
from web.features.review.views.pane import Commentary
from web.i18n import names
from web.i18n.catalogue import _
from web.ui.actions import Command, GoToNode, Retry, Seek, ShowChapter, ShowIdea
from web.ui.markup import Markup, button, join, note, primary


def for_summary(line: ReviewedLine, par: Sequence[Move]) -> Commentary:
    buttons, won = [], line.review.turning_point.last_winnable
    if line.is_evaluated and (number := line.review.costliest):
        buttons.append(primary(_("See move {number}").format(number=number), Seek(number - 1)))
        buttons.append(button(_("Try it again"), Retry(number)))
    if line.is_won:
        buttons += [button(_("Watch the shortest win"), Command.WATCH_PAR)] if par else []
    elif won is not None and not line.is_working:
        buttons.append(button(_("Last winnable"), Seek(won)))
    more = explanation()
    if line.is_evaluated:
        more = join(
            [note(play_and_luck(line.review)), beside_par(line.review.moves, par) if line.is_won else more]
        )
    return Commentary(_("Summary"), summary(line, len(par)), buttons, more=more)


def for_position(line: ReviewedLine, played: int) -> Commentary:
    """Return the commentary on a position, and on the move that was made from it."""
    position, step = line.path[played].position, line.step_after(played)
    buttons, links = _buttons(line, played, step), join(_links(line, played, step))
    verdict = _verdict(line, played)
    if played == line.length:
        return Commentary(
            _("After the last move"), [_("You won!") if line.is_won else verdict], buttons, "", links
        )
    if not (step and step.mark):
        title = _("Move {move} of {moves}").format(move=played + 1, moves=line.length)
        judged = [words.cost(step), words.luck(step)] if step else []
        sentences = [words.describe_move(position, line.path[played + 1].move), *judged, verdict]
        return Commentary(title, sentences, buttons, "", links)
    title = _("Move {move}: {mark}, from {before} to {after}").format(
        move=played + 1,
        mark=words.mark_name(step.mark),
        before=words.percent(step.chance_before),
        after=words.percent(step.chance_before_luck),
    )
    comparison = line.comparison(played)
    sentences = [
        words.describe_fault(position, step.move, line.fault(played)),
        verdict if line.review.turning_point.losing_move == played + 1 else "",
        _("Better: {hint}").format(hint=describe_plan(position, step.better)),
        *words.differences(comparison),
    ]
    return Commentary(title, sentences, buttons, step.mark, join([beside_better(comparison), links]))


def _verdict(line: ReviewedLine, played: int) -> str:
    """Say whether the position can be won, from the last winnable position onwards."""
    point = line.review.turning_point
    if line.is_won or line.is_working or played < (point.last_winnable or 0):
        return ""
    return words.verdict(point, played)


def _buttons(line: ReviewedLine, played: int, step: Step | None) -> list[Markup]:
    if line.path[played].position.is_won:
        return [primary(_("New game"), Command.NEW)]
    if step and step.mark:
        again, show = Retry(played + 1), ShowIdea(played + 1)
        return [primary(_("Try again"), again), button(_("Show better"), show), play_from_here()]
    is_last_winnable = played == line.review.turning_point.last_winnable
    return [*[primary(_("Watch the win"), Command.WATCH_WIN)] * is_last_winnable, play_from_here()]


def play_from_here() -> Markup:
    return button(_("Play from here"), Command.PLAY_FROM_HERE)


def _links(line: ReviewedLine, played: int, step: Step | None) -> Iterator[Markup]:
    point, link = line.review.turning_point, partial(button, class_="link")
    if step and step.mark and step.lapse and step.lapse in CHAPTER_OF:
        label = _("How to play: {topic}").format(topic=_(words.LAPSES[step.lapse]))
        yield link(label, ShowChapter(CHAPTER_OF[step.lapse], step.lapse))
    if step and step.mark and played == point.last_winnable:
        yield link(_("Watch the win"), Command.WATCH_WIN)
    undecided = point.undecided(line.length)
    if not line.is_working and (played in undecided or played + 1 in undecided):
        yield link(_("Look harder"), Command.LOOK_HARDER)
    for end in line.other_lines(played):
        yield link(
            _("A variation starts here ({moves})").format(moves=names.moves(end.depth)), GoToNode(end.serial)
        )
