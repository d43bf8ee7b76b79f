"""This module runs the tutorial in the message line, so that the real board stays in play."""

from spider import DEAL, Move, Position
from spider.cards import SUIT_COUNTS
from spider.targets import best_targets
from web.core.events import Event, MoveMade, PositionChanged
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.i18n import names
from web.i18n.catalogue import N_, _
from web.storage.settings import CHOICES
from web.ui.actions import ChooseSuits, Command
from web.ui.markup import button, primary
from web.ui.state import Importance, Notice

MOVES_TO_KNOW_BETTER = 15  # A player who gets this far past it has no need of it.
_TOPIC = "tutorial"
_STEPS = CHOICES["tutorial_step"]
_WORDS = {
    "move": N_(
        "Welcome! A card goes on one that is a rank higher. Drag the gold card along the arrow, or"
        " just tap it."
    ),
    "runs": N_(
        "Cards of one suit in order lift together. Build king down to ace, and the run leaves. Eight"
        " runs win."
    ),
    "gaps": N_(
        "Uncover face-down cards to turn them over. An empty column takes any card, so it is precious."
    ),
    "stock": N_("When nothing useful is left, tap the stock to deal a card onto every column."),
    "help": N_(
        "Every game here can be won. Undo is unlimited, Hint plays fair, and the Coach can rescue you."
    ),
}


class Tutorial(Feature):
    """The tutorial's step is stored as a setting, so that a reload continues from there."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._moves_ignored = 0
        session.on_command(Command.TUTORIAL, self._begin, PLAYING)
        session.on_command(Command.TUTORIAL_NEXT, self._advance)
        session.on_command(Command.TUTORIAL_END, self._end)

    @property
    def _step(self) -> str | None:
        settings = self._session.settings
        return None if settings.tutorial_seen or not self._session.is_playing else settings.tutorial_step

    def on_event(self, event: Event) -> None:
        if not isinstance(event, PositionChanged):
            return
        if isinstance(event, MoveMade) and (step := self._step):
            self._moves_ignored += 1
            if step == "move" or (step == "stock" and event.node.move == DEAL):
                self._advance()
            elif self._moves_ignored > MOVES_TO_KNOW_BETTER:
                self._end()
                self._session.messages.say(
                    _("You have the idea. The tutorial is in the menu if you want the rest.")
                )
        self._show()

    def _begin(self) -> None:
        self._session.dialogs.close()
        self._turn_to(_STEPS[0], seen=False)

    def _advance(self) -> None:
        if (step := self._step) and step != _STEPS[-1]:
            self._turn_to(_STEPS[_STEPS.index(step) + 1], seen=False)
        else:
            self._end()

    def _end(self) -> None:
        self._turn_to(_STEPS[0], seen=True)

    def _turn_to(self, step: str, *, seen: bool) -> None:
        session, self._moves_ignored = self._session, 0
        session.change_settings(tutorial_step=step, tutorial_seen=seen)
        session.messages.say("")
        self._show()

    def _show(self) -> None:
        session, step = self._session, self._step
        # A newcomer reads the welcome in their own time.
        session.pause(_TOPIC, step == "move" and not session.game.attempt.played)
        if not step:
            session.messages.retract(_TOPIC)
            return
        arrow = None
        if step in ("move", "stock") and not session.game.attempt.is_restricted:
            arrow = _any_move(session.shown.position) if step == "move" else DEAL
        buttons = [primary(_("Next"), Command.TUTORIAL_NEXT), button(_("Skip"), Command.TUTORIAL_END)]
        if step == _STEPS[-1]:
            buttons = [primary(_("Done"), Command.TUTORIAL_END)]
        elif step == "move" and not session.game.attempt.played:
            others = (suits for suits in SUIT_COUNTS if suits != session.game.start.suits)
            buttons[:1] = [button(names.suit_count(suits), ChooseSuits(suits)) for suits in others]
        session.messages.post(
            _TOPIC, Notice(_(_WORDS[step]), buttons, importance=Importance.LOW, arrow=arrow)
        )


def _any_move(position: Position) -> Move | None:
    """Return a move to point at, preferring one that a single tap would make."""
    choices = [(best_targets(position, i, column.run), i) for i, column in enumerate(position.columns)]
    for targets, source in sorted(choices, key=lambda choice: len(choice[0])):
        if targets:
            return Move(source, targets[0], position.columns[source].run)
    return None
