"""This module asks what each unknown card is when a move shows it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spider import Card, Move
from spider.cards import UNKNOWN
from spider.game.unknown_cards import next_unknown, with_cards_named
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.editor.keypad import KeypadState
from web.features.own_position import views
from web.i18n import names
from web.i18n.catalogue import _
from web.storage.game_store import revised_key
from web.table.layout import Selection
from web.ui.actions import Command, NameCards, PickCard, PickSuit, PressKey
from web.ui.keys import NAMING
from web.ui.markup import Markup, button, icon
from web.ui.state import SoundCue


class Question(NamedTuple):
    """A question asks the player for one card, on the keypad."""

    title: str
    left: Counter[Card]  # the cards that may be given
    answer: Callable[[Card], None]
    button: Markup  # the other way out
    small_button: Markup | None = None  # takes its place until a card is refused, to cover less of the table
    go_back: Callable[[], None] | None = None


class CardNaming(Feature):
    """A move is made only once its cards are named, so the game's tree never shows an unknown card.

    Each name is saved at once, so a dealt row that is left half named continues from there.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._move: Move | None = None  # that is waiting for its cards
        self._question: Question | None = None
        self._keypad = KeypadState(session.game.start.deck)
        session.on_action(
            NameCards, lambda action: self.continue_move(action.move), PLAYING, interrupts=False
        )
        session.on_action(PickCard, lambda pick: self._answer(pick.card), PLAYING)
        session.on_action(PickSuit, lambda pick: self._press(pick.suit.lower()), PLAYING)
        session.on_action(PressKey, lambda press: self._press(press.key), PLAYING)

    def on_event(self, event: Event) -> None:
        if event is Signal.DIALOG_DISMISSED:
            self.take_back()
        elif isinstance(event, PositionChanged):  # as when another tab has answered
            self._move = self._question = None
            if self._session.dialogs.showing == NAMING:
                self._session.dialogs.close()

    def continue_move(self, move: Move) -> None:
        """Ask for the next unknown card that the move shows, or make the move if there is none."""
        session = self._session
        if session.game.position.refusal(move):  # The table has changed since the move was chosen.
            return
        if not (unknown := next_unknown(session.game, move)):
            session.dialogs.close()
            session.play(move)
            return
        self._move = move
        # Gold on the card that turns over, or green on the one that is about to be covered.
        held = Selection(unknown.column, 0 if unknown.is_dealt else 1)
        targets = (unknown.column,) if unknown.is_dealt else ()
        session.show(session.scene.cleared(unknown.table)._replace(held=held, targets=targets))
        title = (
            _("What was dealt to column {column}?")
            if unknown.is_dealt
            else _("What turned over in column {column}?")
        )
        is_mid_row = unknown.is_dealt and unknown.column > 0
        question = Question(
            title.format(column=unknown.column + 1),
            Counter(session.game.start.given.unplaced),
            partial(self._name, move, unknown.slot),
            button(_("Correct a card"), Command.CORRECT),
            button(icon("edit"), Command.CORRECT, id="naming-correct", aria_label=_("Correct a card")),
            partial(self._name, move, unknown.slot - 1, UNKNOWN) if is_mid_row else None,
        )
        self.ask(question)

    def take_back(self) -> Move | None:
        """Take back the move that is waiting for its cards, and return it."""
        if move := self._move:
            self._session.go_to(self._session.game.node)
        return move

    def ask(self, question: Question, refusal: str = "") -> None:
        self._question = question
        self._keypad = self._keypad._replace(deck=self._session.game.start.deck)
        screen = views.keypad_question(
            question.title,
            self._keypad,
            question.left,
            refusal,
            question.button if refusal else question.small_button or question.button,
            can_go_back=bool(question.go_back),
        )
        self._session.dialogs.show(screen)

    def _name(self, move: Move, slot: int, card: Card) -> None:
        game = self._session.game
        attempt = game.attempt._replace(key=revised_key(game.attempt.key), correction=None)
        self._session.replace(with_cards_named(game, {slot: card}, attempt), game.attempt.key)
        self.continue_move(move)

    def _press(self, key: str) -> None:
        if not (question := self._question) or self._session.dialogs.showing != NAMING:
            return
        if self._keypad.lacks_suit(key):
            self._keypad = self._keypad._replace(rank=None)
            self.ask(question, _("This game has no cards of that suit."))
        elif key != "backspace":
            self._keypad, card = self._keypad.after(key)
            self._answer(card) if card else self.ask(question)
        elif question.go_back and not self._keypad.rank:
            question.go_back()
        else:
            self._keypad = self._keypad._replace(rank=None)
            self.ask(question)

    def _answer(self, card: Card) -> None:
        self._keypad = KeypadState(self._keypad.deck, card.suit)
        if not (question := self._question) or self._session.dialogs.showing != NAMING:
            return
        if question.left[card]:
            question.answer(card)
        else:
            text = _("Every {card} has been seen already. Did you name an earlier card wrongly?")
            self.ask(question, text.format(card=names.card(card)))
            self._session.view.play(SoundCue.REFUSAL)
