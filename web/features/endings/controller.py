"""This module handles Give up, and shows the win screen."""

from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.dealing.controller import Dealer
from web.features.endings import views
from web.ui.actions import AnalyseGame, Command


class Endings(Feature):
    """A game that is given up is recorded as lost, and its review opens."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        session.on_command(Command.GIVE_UP, lambda: dealer.start(self._give_up()), PLAYING)
        session.on_command(Command.RESULT, self._show_result, PLAYING)

    async def _give_up(self) -> None:
        session, game = self._session, self._session.game
        question = views.confirm_giving_up(sets_records=game.sets_records)
        if game.attempt.under_way and await session.dialogs.confirm(question):
            game.give_up(session.data.ending_time(game.start.suits), resigned=True)
            session.data.save(game)
            session.game_changed()
            session.dispatch(AnalyseGame())

    def _show_result(self) -> None:
        session, game = self._session, self._session.game
        # The player may have moved on while this feature was downloaded.
        if game.position.is_won and not game.attempt.is_lost:
            stats = session.data.quick_stats(game.start.suits)
            session.dialogs.show(views.win(game, stats.totals[game.attempt.kind]))
