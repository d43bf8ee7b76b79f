"""This module builds the win screen, and the question that is asked before giving up."""

from spider.game.attempt import Challenge
from spider.game.game import Game
from spider.game.records import Outcome, Totals, score
from spider.position import RUNS_TO_WIN
from web.i18n import names
from web.i18n.catalogue import _, sentences
from web.ui.actions import Command
from web.ui.markup import Screen, button, button_row, note, numbers, primary, question, tag


def win(game: Game, summary: Totals) -> Screen:
    start, attempt, moves = game.start, game.attempt, game.node.depth
    figures: list[tuple[str, object]] = [
        (_("Time"), names.duration(attempt.seconds)),
        (_("Moves"), moves),
        (_("Score"), score(moves, RUNS_TO_WIN)),
    ]
    if game.sets_records:
        figures += [
            (_("Shortest known win"), len(game.proof)),
            (_("Streak"), summary.streak),
            (_("Win rate"), names.win_rate(summary.won, summary.played)),
        ]
    challenge = attempt.challenge if not attempt.helped else None
    body = [
        note(names.game(start.suits, start.number, attempt.daily, attempt.kind)),
        numbers(figures),
        tag("p", sentences(_remarks(game, summary)), class_="praise"),
        tag("p", _against(challenge, moves, attempt.seconds) if challenge else ""),
        primary(_("New game"), Command.NEW),
        button_row(
            button(_("Analyse"), Command.REVIEW),
            button(_("Share"), Command.SHARE),
            button(_("Statistics"), Command.STATISTICS),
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
        return [_("Each game counts only once, so this win changes no record.")]
    if first.outcome is Outcome.WON_WITH_HELP:
        return [_("You won with help, so this sets no best time or fewest moves.")]
    remarks = [
        (first.moves < len(game.proof), _("You beat the shortest win that we knew!")),
        (first.seconds == summary.best_seconds, _("Your best time!")),
        (first.moves == summary.fewest_moves, _("Your fewest moves!")),
    ]
    return [remark for earned, remark in remarks if earned]


def _against(target: Challenge, moves: int, seconds: int) -> str:
    if moves < target.moves and seconds < target.seconds:
        sentence = _("Whoever sent the link took {moves}, in a time of {time}. You beat both!")
    elif moves < target.moves:
        sentence = _("Whoever sent the link took {moves}, in a time of {time}. You used fewer moves.")
    elif seconds < target.seconds:
        sentence = _("Whoever sent the link took {moves}, in a time of {time}. You were quicker.")
    else:
        sentence = _(
            "Whoever sent the link took {moves}, in a time of {time}. That is still the result to beat."
        )
    return sentence.format(moves=names.moves(target.moves), time=names.duration(target.seconds))


def confirm_giving_up(*, sets_records: bool) -> Screen:
    if sets_records:
        text = _("It counts as a loss, and ends your streak. You can then analyse your moves.")
    else:
        text = _("This game sets no records. You can then analyse your moves.")
    yes = button(_("Give up"), Command.YES, class_="danger")
    return question("give-up", _("Give up this game?"), [text], _("Keep playing"), yes)
