"""This module stops a player from seeing the hidden cards of a strict game that is still being played."""

from collections.abc import Collection

from spider import deal
from spider.game.game import Game
from spider.game.start import shares_hidden_cards
from web.core.session import Session
from web.features.dealing import views
from web.storage.saves import Save


def exposed_strict_games(session: Session, game: Game) -> list[Save]:
    """Return the unfinished strict games, other than this game itself, whose cards it would show."""
    return [
        save
        for save in session.games.saves()
        if save.attempt.is_restricted
        and save.number
        and save.key != game.attempt.key
        and shares_hidden_cards(game.start.given.position, deal(save.suits, save.number))
    ]


async def may_show(session: Session, game: Game, being_given_up: Collection[str] = ()) -> bool:
    """Return whether the game may be shown, after the player has given up any strict game that it exposes.

    One that has no moves is ended without a question, since that costs no record.
    """
    for save in exposed_strict_games(session, game):
        if save.key in being_given_up:
            continue
        if save.attempt.played:
            if not session.mode.game and (strict_game := session.games.open(save)):
                session.open(strict_game)  # so that there is a game to stay in
            if not await session.dialogs.confirm(views.confirm_exposing(save)):
                return False
        session.update_save()
        session.data.give_up(save.key, resigned=True)
        session.follow_other_tabs()
    return True
