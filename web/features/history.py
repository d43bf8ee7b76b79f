"""Undo, Redo, Restart and Lines."""

from spider.game.tree import Node
from web.model.actions import Command, ShowLines, Visit
from web.model.scene import Notice, Tone
from web.screens.markup import button
from web.session.events import Event, Moved, Signal
from web.session.modes import Playing, Reviewing
from web.session.session import Session
from web.words.catalogue import _

_TOPIC = "restart"
_ON_A_TREE = (Playing, Reviewing)


class Retracing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._restarted_from: Node | None = None  # until anything else moves
        session.on(Command.UNDO, self._undo)
        session.on(Command.REDO, self._redo)
        session.on(Command.RESTART, self._restart)
        session.on(Command.LINES, lambda: self._show_lines(ShowLines(0)), _ON_A_TREE)
        session.on_each(ShowLines, self._show_lines, _ON_A_TREE)
        session.on_each(Visit, self._visit, _ON_A_TREE)

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._restarted_from = None
            self._session.messages.retract(_TOPIC)

    @property
    def undo_target(self) -> Node | None:
        game = self._session.shown
        node = self._restarted_from or game.node.parent
        return node if node and game.may_visit(node) else None

    def _undo(self) -> None:
        session = self._session
        if node := self.undo_target:
            session.go_to(node)
        elif session.shown.node.parent:
            session.messages.say(_("A strict game has no undo past a turned card or a deal."), Tone.REFUSAL)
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
            session.messages.say(_("A strict game has no restart."), Tone.REFUSAL)
        elif node.parent:
            session.go_to(session.shown.tree.root)
            if session.is_playing:
                self._restarted_from = node
                session.tell(Signal.NOTED)
                back = button(_("Back to move {move}").format(move=node.depth), Command.UNDO)
                session.messages.post(_TOPIC, Notice(_("Back at the deal. Your moves are kept."), [back]))

    def _show_lines(self, action: ShowLines) -> None:
        from web.screens.lines import lines  # not needed at start-up

        self._session.dialogs.show(lines(self._session.shown, action.page))

    def _visit(self, action: Visit) -> None:
        session, game = self._session, self._session.shown
        session.dialogs.close()
        for node in game.tree.nodes():
            if node.serial == action.serial and game.may_visit(node):
                session.go_to(node)
                return
