"""This module lists the lines of a game, and returns to the one that the player chooses."""

from web.core.feature import Feature
from web.core.modes import Playing, Reviewing
from web.core.session import Session
from web.features.history import views
from web.ui.actions import Command, GoToNode, ShowLines

_MODES = (Playing, Reviewing)


class Lines(Feature):
    """The Lines dialog shows every line in the tree of the game on the table."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.on_command(Command.LINES, lambda: self._show(ShowLines(0)), _MODES)
        session.on_action(ShowLines, self._show, _MODES)
        session.on_action(GoToNode, self._go_to, _MODES)

    def _show(self, action: ShowLines) -> None:
        self._session.dialogs.show(views.lines(self._session.shown, action.page))

    def _go_to(self, action: GoToNode) -> None:
        session, game = self._session, self._session.shown
        session.dialogs.close()
        node = next((node for node in game.tree.nodes() if node.serial == action.serial), None)
        if node and game.may_visit(node):
            session.go_to(node)
