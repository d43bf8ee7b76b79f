"""This module counts the sight of a game's cards in open play as help for an ordinary attempt at that game.

A number deals the same ranks at every suit count, so the suit count makes no difference.
"""

from collections.abc import Collection

from spider.game.records import Kind
from web.core.session import Session
from web.i18n.catalogue import _


def mark_exposed_games(session: Session) -> None:
    """Mark as helped the games that the open game on the table exposes, or this game if it is exposed."""
    game = session.game
    if game.attempt.open:
        mark_stored_games(session, [game.start.number])
    elif (
        game.help_would_count and not game.attempt.strict and game.start.number in session.data.open_numbers()
    ):
        session.mark_helped()
        session.messages.say(
            _("You have seen these cards in an open game, so this game counts as played with help.")
        )


def mark_stored_games(session: Session, numbers: Collection[int | None]) -> None:
    """Mark as helped each stored ordinary game that has one of these numbers and could still set a record."""
    for save in list(session.games.saves()):
        attempt = save.attempt
        is_exposed = save.number in numbers and attempt.kind is Kind.ORDINARY
        if is_exposed and save.sets_records and not (attempt.helped or attempt.is_over):
            session.data.mark_helped(save)
            if attempt.under_way:
                session.messages.say(
                    _("You also have a normal game with these cards, which now counts as played with help.")
                )
