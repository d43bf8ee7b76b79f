"""This module makes each change on the table audible."""

from spider import DEAL
from spider.game.tree import Node
from web.core.events import Event, GameOpened, Jumped, MoveMade, PositionChanged
from web.core.feature import Feature
from web.core.session import Session
from web.i18n import names
from web.i18n.catalogue import _, sentences
from web.table import words
from web.ui.state import SoundCue


class Announcer(Feature):
    """The announcer plays a sound, and tells a screen reader what happened."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged):
            self._session.view.after_frame(lambda: self._narrate(event))

    def _narrate(self, event: PositionChanged) -> None:
        view, game = self._session.view, self._session.shown
        match event:
            case GameOpened(dealt):
                name = names.game(game.start.suits, game.start.number, game.attempt.daily, game.attempt.kind)
                view.announce(f"{name}. {words.column_ends(game.position)}")
                if dealt:
                    view.play(SoundCue.DEAL)
            case MoveMade(node):
                self._narrate_move(node)
            case Jumped(before, node) if node.parent is before:
                self._narrate_move(node)
            case Jumped(before, node) if node.position != before.position:
                view.announce(
                    _("Now at move {move}.").format(move=node.depth) if node.depth else _("Now at the start.")
                )
                view.play(SoundCue.PICK)

    def _narrate_move(self, node: Node) -> None:
        before, after = node.path()[-2].position, node.position
        won, lifted = after.is_won and self._session.is_playing, after.runs_finished > before.runs_finished
        self._session.view.announce(
            sentences(words.move_made(before, node.move, after) + [_("You won!")] * won)
        )
        self._session.view.play(
            SoundCue.WIN
            if won
            else SoundCue.RUN
            if lifted
            else SoundCue.DEAL
            if node.move == DEAL
            else SoundCue.MOVE
        )
