"""This module shows whether the game can still be won, for players who have turned that setting on."""

from spider.verdict import Verdict
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.search import search
from web.core.session import Session
from web.i18n.catalogue import N_, _
from web.tasks import TaskSlot
from web.worker import efforts

_VERDICTS = {
    Verdict.WON: N_("Winnable"),
    Verdict.LOST: N_("Cannot be won"),
    Verdict.UNKNOWN: N_("No win found"),
}


class Badge(Feature):
    """The badge searches again after every move."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._evaluating = TaskSlot()

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged) or event is Signal.SETTINGS_CHANGED:
            self._evaluating.cancel()
            self._show()
            if self._is_wanted:
                self._evaluating.start(search(self._session, self._session.game.node, efforts.PROBE))
        elif event is Signal.GAME_CHANGED:
            self._show()

    @property
    def _is_wanted(self) -> bool:
        session = self._session
        if not (session.settings.live_verdict and session.is_playing and session.game.start.is_known):
            return False
        return not (session.game.position.is_won or session.game.attempt.is_restricted)

    def _show(self) -> None:
        session = self._session
        if not self._is_wanted:
            session.view.show_badge("", None)
            return
        game = session.game
        verdict = game.findings.verdict(game.node)
        if verdict is Verdict.UNKNOWN and not game.findings.effort_tried(game.node):
            session.view.show_badge(_("Checking…"), None)
            return
        session.view.show_badge(_(_VERDICTS[verdict]), verdict)
        if game.node.parent:  # That the start can be won is no secret.
            session.mark_helped()
