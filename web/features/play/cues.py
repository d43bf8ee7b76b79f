"""This module marks the last move, the cards that have a useful move, and those that match another."""

from spider import DEAL
from spider.targets import useful_moves
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import ALWAYS, CAN_MOVE_CARDS
from web.core.session import Session
from web.i18n.catalogue import _
from web.table import words
from web.table.cues import Cue, last_move_cues, matching_cues, useful_move_cues
from web.table.layout import Selection
from web.ui.actions import Command, PointAt


class Cues(Feature):
    """The cues use only the cards that the player can see, so none of them counts as help."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pointed: Selection | None = None
        self._is_toggled = False  # Show moves does the opposite of its setting, until the next move.
        session.on_command(Command.SHOW_MOVES, self._toggle_moves, CAN_MOVE_CARDS, interrupts=False)
        session.on_action(PointAt, self._point, ALWAYS, interrupts=False)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged):
            self._pointed, self._is_toggled = None, False
            self._session.view.after_frame(self._show)
        elif event is Signal.SETTINGS_CHANGED and self._session.mode.shown:
            self._is_toggled = False
            self._show()
        elif event is Signal.HELD_CHANGED and self._session.settings.show_matches:
            self._show()

    @property
    def _shows_moves(self) -> bool:
        session = self._session
        return isinstance(session.mode, CAN_MOVE_CARDS) and session.settings.show_moves != self._is_toggled

    def _toggle_moves(self) -> None:
        session, position = self._session, self._session.scene.position
        session.dialogs.close()
        self._is_toggled = not self._is_toggled
        self._show()
        if not self._shows_moves:
            session.messages.say("")
        elif moves := useful_moves(position):
            session.messages.say(
                _("Each card with a dot has a useful move. If the dot is filled, it can go on its own suit.")
            )
            session.view.announce(words.useful_moves(position, moves))
        else:
            session.messages.say(_("No single move turns a card over or puts cards in better order."))

    def _point(self, action: PointAt) -> None:
        if action.selection != self._pointed and self._session.mode.shown:
            self._pointed = action.selection
            self._show()

    def _show(self) -> None:
        session, scene, node = self._session, self._session.scene, self._session.shown.node
        cues: set[Cue] = set()
        if node.parent:
            cues.update(last_move_cues(node.parent.position, node.move, node.position))
        if self._shows_moves:
            cues.update(useful_move_cues(node.position))
        if session.settings.show_matches and (chosen := scene.dragged or scene.held or self._pointed):
            cues.update(matching_cues(node.position, chosen, is_open=scene.is_open))
        has_just_dealt = bool(node.parent) and node.move == DEAL
        session.show(scene._replace(cues=frozenset(cues), has_just_dealt=has_just_dealt))
