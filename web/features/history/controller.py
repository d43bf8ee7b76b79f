"""This module handles Undo, Redo and Restart."""

from spider.game.tree import Node
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.i18n.catalogue import _
from web.ui.actions import Command
from web.ui.markup import button
from web.ui.state import Notice, Tone

_TOPIC = "restart"


class UndoRedo(Feature):
    """These three never lose a move. Undo also reverses a restart or a correction."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._restarted_from: Node | None = None  # until anything else moves
        session.on_command(Command.UNDO, self._undo)
        session.on_command(Command.REDO, self._redo)
        session.on_command(Command.RESTART, self._restart)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged):
            self._restarted_from = None
            self._session.messages.retract(_TOPIC)

    @property
    def can_undo(self) -> bool:
        return self._undoes_correction or bool(self._undo_target)

    @property
    def _undoes_correction(self) -> bool:
        game = self._session.shown
        correction = (
            game.attempt.correction if self._session.is_playing and not self._restarted_from else None
        )
        return bool(correction and correction.depth == game.node.depth)

    @property
    def _undo_target(self) -> Node | None:
        game = self._session.shown
        node = self._restarted_from or game.node.parent
        return node if node and game.may_visit(node) else None

    def _undo(self) -> None:
        session = self._session
        if self._undoes_correction:
            session.dispatch(Command.UNDO_CORRECTION)
        elif node := self._undo_target:
            session.go_to(node)
        elif session.shown.node.parent:
            session.messages.say(
                _("In a strict game, you cannot undo once you have seen a new card."), Tone.REFUSAL
            )
        else:
            session.messages.say(_("There is nothing to undo."))

    def _redo(self) -> None:
        if children := self._session.shown.node.children:
            self._session.go_to(children[0])
        else:
            self._session.messages.say(_("There is nothing to redo."))

    def _restart(self) -> None:
        session, node = self._session, self._session.shown.node
        session.dialogs.close()
        if session.shown.attempt.is_restricted:
            session.messages.say(_("A strict game cannot be restarted."), Tone.REFUSAL)
        elif node.parent:
            session.go_to(session.shown.tree.root)
            if session.is_playing:
                self._restarted_from = node
                session.emit(Signal.GAME_CHANGED)
                back = button(_("Back to move {move}").format(move=node.depth), Command.UNDO)
                session.messages.post(
                    _TOPIC, Notice(_("You are back at the start. Your moves are kept."), [back])
                )
