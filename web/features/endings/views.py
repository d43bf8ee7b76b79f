"""This module builds the win screen, and the question that is asked before giving up."""

from spider.game.attempt import Challenge
from spider.game.game import Game
from spider.game.records import Outcome, Totals, score
from spider.position import RUNS_TO_WIN
from web.i18n import names
from web.i18n.catalogue import _, ngettext, sentences
from web.ui.actions import Command
from web.ui.markup import Screen, button, button_row, note, numbers, primary, question, tag


def win(game: Game, summary: Totals, *, show_score: bool) -> Screen:
    start, attempt, moves = game.start, game.attempt, game.node.depth
    figures = [(_("Time"), names.duration(attempt.seconds)), (_("Moves"), str(moves))]
    figures.append((_("Par"), str(len(game.proof) or names.NONE)))
    name = names.game(start.suits, start.number, attempt.daily, strict=attempt.strict)
    if show_score:
        name += " · " + _("Score {score}").format(score=score(moves, RUNS_TO_WIN))
    body = [
        tag("p", name),
        numbers(figures),
        tag("p", sentences(_remarks(game, summary)), class_="praise"),
        tag(
            "p",
            _against(attempt.challenge, moves, attempt.seconds)
            if attempt.challenge and not attempt.helped
            else "",
        ),
        note(_("Par is the shortest win known for this game.")),
        button_row(
            button(_("Review"), Command.REVIEW),
            button(_("Share"), Command.SHARE),
            button(_("Statistics"), Command.STATISTICS),
            primary(_("New game"), Command.NEW),
        ),
    ]
    return Screen("win", _("You won!"), body)


def _remarks(game: Game, summary: Totals) -> list[str]:
    first = game.attempt.win
    if not game.start.number:
        return [_("Your own position sets no records.")]
    if (
        not first
        or game.attempt.continues
        or (first.moves, first.seconds) != (game.node.depth, game.attempt.seconds)
    ):
        return [_("A game counts once, so this win changes no record.")]
    if first.outcome is Outcome.WON_WITH_HELP:
        return [_("Won with help, so it sets no best time or fewest moves.")]
    streak = ngettext("{count:,} win in a row.", "{count:,} wins in a row.", summary.streak)
    remarks = [
        (first.moves < len(game.proof), _("You beat par!")),
        (first.seconds == summary.best_seconds, _("Your best time!")),
        (first.moves == summary.fewest_moves, _("Your fewest moves!")),
        (summary.streak > 1, streak.format(count=summary.streak)),
    ]
    return [remark for earned, remark in remarks if earned]


def _against(target: Challenge, moves: int, seconds: int) -> str:
    if moves < target.moves and seconds < target.seconds:
        sentence = _("The link’s sender took {moves} and {time}. You beat both!")
    elif moves < target.moves:
        sentence = _("The link’s sender took {moves} and {time}. You used fewer moves.")
    elif seconds < target.seconds:
        sentence = _("The link’s sender took {moves} and {time}. You were quicker.")
    else:
        sentence = _("The link’s sender took {moves} and {time}, which still stands.")
    return sentence.format(moves=names.moves(target.moves), time=names.duration(target.seconds))


def confirm_giving_up(*, sets_records: bool) -> Screen:
    if sets_records:
        text = _(
            "It counts as a loss, and ends your streak. Your moves are kept, and the review shows what"
            " happened."
        )
    else:
        text = _("This game sets no records. Your moves are kept, and the review shows what happened.")
    yes = button(_("Give up"), Command.YES, class_="danger")
    return question("give-up", _("Give up this game?"), [text], _("Keep playing"), yes)
