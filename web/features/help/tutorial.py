"""This module runs the tutorial in the message line, so that the real board stays in play."""

from spider import DEAL, Move, Position
from spider.cards import SUIT_COUNTS
from spider.game.attempt import new_attempt
from spider.game.game import Game
from spider.targets import best_targets
from web.core.events import Event, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import Playing
from web.core.session import Session
from web.features.dealing.controller import Dealer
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
        "Welcome! A card goes on any card one rank higher. Tap the gold card, or drag it to the green one."
    ),
    "runs": N_(
        "Cards of one suit in order are a run, and move together. Build eight runs from king to ace to win."
    ),
    "gaps": N_("A face-down card turns over when you uncover it. Any card can go in an empty column."),
    "stock": N_(
        "The pile with a number is the stock. When you are stuck, tap it to deal a card onto every column."
    ),
    "help": N_("Every game here can be won. Undo as often as you like, and press Hint if you are stuck."),
}


class Tutorial(Feature):
    """The tutorial's step is stored as a setting, so that a reload continues from there."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._dealer = dealer
        self._moves_ignored = 0
        self._importance = Importance.LOW  # until the player asks for it
        session.on_command(Command.TUTORIAL, lambda: dealer.start(self._begin()))
        session.on_command(Command.TUTORIAL_NEXT, self._advance)
        session.on_command(Command.TUTORIAL_END, self._end)

    @property
    def _step(self) -> str | None:
        """Return the step to show. There is none in a strict game, which has no hints to point with."""
        session = self._session
        is_wanted = session.is_playing and not (
            session.settings.tutorial_seen or session.game.attempt.is_restricted
        )
        return session.settings.tutorial_step if is_wanted and _is_plain_deal(session.game) else None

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
                    _("You have the idea. If you want the rest of the tutorial, it is under How to play.")
                )
        self._show()

    async def _begin(self) -> None:
        """Start the tutorial in the game on the table, or in a new one if it could not be followed there."""
        session = self._session
        session.dialogs.close()
        if not session.is_playing:
            session.enter(Playing(session.game))
        game = session.game
        will_do = (
            _is_plain_deal(game)
            and game.position.stock
            and _any_move(game.position)
            and not (game.attempt.is_lost or game.attempt.is_restricted)
        )
        if not (will_do or await self._dealer.deal(1, None, new_attempt())):
            return
        session.dispatch(Command.PUT_DOWN)
        session.dispatch(Command.STOP_HINT)
        session.emit(Signal.HINT_REQUESTED)
        self._importance = Importance.NORMAL
        self._turn_to(_STEPS[0], seen=False)

    def _advance(self) -> None:
        if (step := self._step) and step != _STEPS[-1]:
            self._turn_to(_STEPS[_STEPS.index(step) + 1], seen=False)
        else:
            self._end()

    def _end(self) -> None:
        if not self._session.settings.tutorial_seen:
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
        if step in ("move", "stock"):
            arrow = _any_move(session.shown.position) if step == "move" else DEAL
        buttons = [primary(_("Next"), Command.TUTORIAL_NEXT), button(_("Skip"), Command.TUTORIAL_END)]
        if step == _STEPS[-1]:
            buttons = [primary(_("Done"), Command.TUTORIAL_END)]
        elif step == "move" and not session.game.attempt.played:
            others = (suits for suits in SUIT_COUNTS if suits != session.game.start.suits)
            buttons[:1] = [button(names.suit_count(suits), ChooseSuits(suits)) for suits in others]
        session.messages.post(
            _TOPIC, Notice(_(_WORDS[step]), buttons, importance=self._importance, arrow=arrow)
        )


def _is_plain_deal(game: Game) -> bool:
    """Return whether the game was dealt here, as against a position that was entered or shared."""
    return bool(game.start.number) and not game.attempt.inherited_moves


def _any_move(position: Position) -> Move | None:
    """Return a move to point at, preferring one that a single tap would make."""
    choices = [(best_targets(position, i, column.run), i) for i, column in enumerate(position.columns)]
    for targets, source in sorted(choices, key=lambda choice: len(choice[0])):
        if targets:
            return Move(source, targets[0], position.columns[source].run)
    return None
