"""The ways into a review: the game on the table, a past game, and the marked positions to practise."""

import os
from typing import NamedTuple

from spider import Move, format_moves
from spider.game.game import Game
from web.features.searching import mark_helped
from web.model.scene import Tone
from web.screens.review import questions
from web.session.session import Session
from web.storage.reviews import reviewed_games
from web.words.catalogue import _


class Exercise(NamedTuple):
    attempt: str
    line: tuple[Move, ...]
    number: int  # of the marked move


async def game_to_review(session: Session, attempt: str) -> Game | None:
    """With no attempt named, the one on the table. None if there is to be no review, with the reason said."""
    session.dialogs.close()
    game = session.game
    if attempt not in ("", game.attempt.key):
        return past_game(session, attempt)
    if not game.start.is_known:
        session.messages.say(_("A game with unknown cards has no review."), Tone.REFUSAL)
    elif not game.attempt.played and (given_up := _carried_on(session)):
        return past_game(session, given_up)
    elif not game.tree.root.children:
        session.messages.say(_("There are no moves to review yet."))
    elif game.attempt.ending or game.attempt.helped or await _agrees_to_help(session):
        return game
    return None


def past_game(session: Session, attempt: str) -> Game | None:
    shelf = session.library.shelf
    if not (save := shelf.find(attempt)):
        session.messages.say(_("That game is no longer kept."))
    return save and shelf.restore(save)


def exercises(session: Session, suits: int) -> list[Exercise]:
    """The player's own marked moves, in a random order."""
    games = reviewed_games(save for save in session.library.shelf.saves() if save.suits == suits)
    marks = [
        Exercise(game.save.key, game.review.moves, number) for game in games for number in game.own_marks
    ]
    return sorted(marks, key=lambda _: os.urandom(4))


def _carried_on(session: Session) -> str | None:
    """The ended attempt whose moves the table has borrowed, as it does after Give up."""
    game = session.game
    if line := format_moves(game.attempt.borrowed):
        for save in session.library.shelf.saves():
            if save.attempt.ending and save.moves == line and save.is_of(game.start):
                return save.key
    return None


async def _agrees_to_help(session: Session) -> bool:
    if session.game.attempt.is_restricted:
        session.messages.say(_("A strict game has no review until it has ended."), Tone.REFUSAL)
        return False
    if agrees := await session.dialogs.confirm(questions.consent()):
        mark_helped(session)
    return agrees
