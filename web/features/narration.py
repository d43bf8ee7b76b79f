"""Sounds, and what a screen reader hears, for each change on the table."""

from spider import DEAL
from spider.game.tree import Node
from web.model.scene import Cue
from web.session.events import Event, Jumped, Moved, MoveMade, Opened
from web.session.session import Session
from web.words import names
from web.words import table as words
from web.words.catalogue import _, sentences


class Narration:
    def __init__(self, session: Session) -> None:
        self._session = session

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._session.view.after_frame(lambda: self._narrate(event))

    def _narrate(self, event: Moved) -> None:
        view, game = self._session.view, self._session.shown
        match event:
            case Opened(dealt):
                name = names.game(
                    game.start.suits, game.start.number, game.attempt.daily, strict=game.attempt.strict
                )
                view.announce(f"{name}. {words.column_ends(game.position)}")
                if dealt:
                    view.play(Cue.DEAL)
            case MoveMade(node):
                self._narrate_move(node)
            case Jumped(before, node) if node.parent is before:
                self._narrate_move(node)
            case Jumped(before, node) if node.position != before.position:
                view.announce(
                    _("Now at move {move}.").format(move=node.depth) if node.depth else _("Now at the deal.")
                )
                view.play(Cue.PICK)

    def _narrate_move(self, node: Node) -> None:
        before, after = node.path()[-2].position, node.position
        won, lifted = after.is_won and self._session.is_playing, after.runs_finished > before.runs_finished
        self._session.view.announce(
            sentences(words.move_made(before, node.move, after) + [_("You won!")] * won)
        )
        self._session.view.play(
            Cue.WIN if won else Cue.RUN if lifted else Cue.DEAL if node.move == DEAL else Cue.MOVE
        )
