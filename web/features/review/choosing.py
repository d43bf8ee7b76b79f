"""This module chooses what to review: the game on the table, a past game, or marked moves to practise."""

import os
from typing import NamedTuple

from spider import Move
from spider.game.game import Game
from web.core.session import Session
from web.features.dealing.strict_guard import may_show
from web.features.review.reviewed_games import reviewed_games
from web.features.review.views import consent
from web.i18n.catalogue import _
from web.ui.state import Tone


class Exercise(NamedTuple):
    """An exercise is a marked move from one of the player's games."""

    attempt: str
    line: tuple[Move, ...]
    number: int  # of the marked move


async def game_to_review(session: Session, attempt: str) -> Game | None:
    """Return that attempt's game, or by default the one on the table.

    If it has no review, say why and return None.
    """
    session.dialogs.close()
    game = session.game
    if attempt not in ("", game.attempt.key):
        past = past_game(session, attempt)
        return past if past and await may_show(session, past) else None
    if not game.start.is_known:
        session.messages.say(_("A game with unknown cards cannot be analysed."), Tone.REFUSAL)
    elif not game.tree.root.children:
        session.messages.say(_("There are no moves to analyse yet."))
    elif game.attempt.ending or game.attempt.helped or await _agrees_to_help(session):
        return game
    return None


def past_game(session: Session, attempt: str) -> Game | None:
    games = session.games
    if not (save := games.find(attempt)):
        session.messages.say(_("That game is no longer stored."))
    return save and games.restore(save)


def exercises(session: Session, suits: int) -> list[Exercise]:
    """Return the player's own marked moves, in a random order."""
    saves = list(session.games.saves())
    strict_numbers = {save.number for save in saves if save.attempt.is_restricted}  # Their cards stay hidden.
    games = reviewed_games(
        save for save in saves if save.suits == suits and save.number not in strict_numbers
    )
    marks = [
        Exercise(game.save.key, game.review.moves, number) for game in games for number in game.own_marks
    ]
    return sorted(marks, key=lambda _: os.urandom(4))


async def _agrees_to_help(session: Session) -> bool:
    if session.game.attempt.is_restricted:
        session.messages.say(_("A strict game cannot be analysed until it has ended."), Tone.REFUSAL)
        return False
    if agrees := await session.dialogs.confirm(consent.question_before_review()):
        session.mark_helped()
    return agrees
