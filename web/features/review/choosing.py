"""This module chooses what to review: the game on the table, a past game, or marked moves to practise."""

import os
from typing import NamedTuple

from spider import Move, format_moves
from spider.game.game import Game
from web.core.session import Session
from web.features.review.views import consent
from web.i18n.catalogue import _
from web.storage.reviews import reviewed_games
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
        return past_game(session, attempt)
    if not game.start.is_known:
        session.messages.say(_("A game with unknown cards has no review."), Tone.REFUSAL)
    elif not game.attempt.played and (given_up := _continued_attempt(session)):
        return past_game(session, given_up)
    elif not game.tree.root.children:
        session.messages.say(_("There are no moves to review yet."))
    elif game.attempt.ending or game.attempt.helped or await _agrees_to_help(session):
        return game
    return None


def past_game(session: Session, attempt: str) -> Game | None:
    games = session.games
    if not (save := games.find(attempt)):
        session.messages.say(_("That game is no longer kept."))
    return save and games.restore(save)


def exercises(session: Session, suits: int) -> list[Exercise]:
    """Return the player's own marked moves, in a random order."""
    games = reviewed_games(save for save in session.games.saves() if save.suits == suits)
    marks = [
        Exercise(game.save.key, game.review.moves, number) for game in games for number in game.own_marks
    ]
    return sorted(marks, key=lambda _: os.urandom(4))


def _continued_attempt(session: Session) -> str | None:
    """Return the key of the ended attempt that the game on the table continues, as it does after Give up."""
    game = session.game
    if line := format_moves(game.attempt.inherited_moves):
        for save in session.games.saves():
            if save.attempt.ending and save.moves == line and save.is_of(game.start):
                return save.key
    return None


async def _agrees_to_help(session: Session) -> bool:
    if session.game.attempt.is_restricted:
        session.messages.say(_("A strict game has no review until it has ended."), Tone.REFUSAL)
        return False
    if agrees := await session.dialogs.confirm(consent.question_before_review()):
        session.mark_helped()
    return agrees
