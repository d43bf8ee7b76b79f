"""This module asks what each unknown card is when a move shows it, and corrects a card that was named
wrongly.
"""

from collections import Counter

from spider import Card, Move, Unreadable
from spider.cards import UNKNOWN
from spider.game.unknown_cards import UnknownCard, next_unknown, slots_on_table, with_card_named
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.editor import words as editor_words
from web.features.editor.keypad import KeypadState
from web.features.own_position import views
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.storage.game_store import revised_key
from web.table.layout import Selection
from web.ui.actions import Command, CorrectCard, NameCards, PickCard, PickSuit, PressKey
from web.ui.keys import NAMING
from web.ui.state import SoundCue, Tone


class CardNaming(Feature):
    """A move is made only once its cards are named, so the game's tree never shows an unknown card.

    Each name is saved at once, so a dealt row that is left half named continues from there.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._move: Move | None = None
        self._unknown: UnknownCard | None = None
        self._correcting: int | None = None  # the slot being corrected
        self._pad = KeypadState(session.game.start.deck)
        session.on_action(
            NameCards, lambda action: self._continue_move(action.move), PLAYING, interrupts=False
        )
        session.on_command(Command.CORRECT, self._choose_correction, PLAYING)
        session.on_action(CorrectCard, self._ask_again, PLAYING)
        session.on_action(PickCard, lambda pick: self._name(pick.card), PLAYING)
        session.on_action(PickSuit, lambda pick: self._press(pick.suit.lower()), PLAYING)
        session.on_action(PressKey, lambda press: self._press(press.key), PLAYING)

    def on_event(self, event: Event) -> None:
        if event is Signal.DIALOG_DISMISSED:
            self._take_back()
        elif isinstance(event, PositionChanged):  # as when another tab has answered
            self._move = self._unknown = self._correcting = None
            if self._session.dialogs.showing in (NAMING, "slips"):
                self._session.dialogs.close()

    def _continue_move(self, move: Move) -> None:
        session = self._session
        if session.game.position.refusal(move):  # The table has changed while this was downloaded.
            return
        if not (unknown := next_unknown(session.game, move)):
            session.dialogs.close()
            session.play(move)
            return
        self._move, self._unknown = move, unknown
        # Gold on the card that turns over, or green on the one that is about to be covered.
        held = Selection(unknown.column, 0 if unknown.is_dealt else 1)
        targets = (unknown.column,) if unknown.is_dealt else ()
        session.show(session.scene.cleared(unknown.table)._replace(held=held, targets=targets))
        self._ask()

    def _take_back(self) -> None:
        if self._move:
            self._session.go_to(self._session.game.node)
        self._correcting = None

    def _choose_correction(self) -> None:
        self._take_back()
        game = self._session.game
        self._session.dialogs.show(views.correction_chooser(game.position, slots_on_table(game)))

    def _ask_again(self, action: CorrectCard) -> None:
        self._correcting = action.slot
        self._ask()

    @property
    def _left(self) -> Counter[Card]:
        given = self._session.game.start.given
        return Counter(
            [*given.unplaced, *([] if self._correcting is None else [given.position.cards[self._correcting]])]
        )

    @property
    def _can_go_back(self) -> bool:
        return bool(self._unknown and self._unknown.is_dealt and self._unknown.column)

    def _ask(self, refusal: str = "") -> None:
        start, unknown = self._session.game.start, self._unknown
        if unknown:
            title = _("Dealt to column {column}?") if unknown.is_dealt else _("Turned up in column {column}?")
            title = title.format(column=unknown.column + 1)
        else:
            title = _("What should the {card} be?").format(
                card=names.card(start.position.cards[self._correcting or 0])
            )
        self._pad = self._pad._replace(deck=start.deck)
        question = views.question(title, self._pad, self._left, refusal, can_go_back=self._can_go_back)
        self._session.dialogs.show(question)

    def _press(self, key: str) -> None:
        if self._session.dialogs.showing != NAMING:
            return
        if key != "backspace":
            self._pad, card = self._pad.after(key)
            self._name(card) if card else self._ask()
        elif self._move and self._unknown and self._can_go_back and not self._pad.rank:
            self._revise(self._unknown.slot - 1, UNKNOWN)
            self._continue_move(self._move)
        else:
            self._pad = self._pad._replace(rank=None)
            self._ask()

    def _name(self, card: Card) -> None:
        self._pad = KeypadState(self._pad.deck, card.suit)
        if self._session.dialogs.showing != NAMING:
            return
        if not self._left[card]:
            text = _("Every {card} has been seen already. Was an earlier card a slip?")
            self._ask(text.format(card=names.card(card)))
            self._session.view.play(SoundCue.REFUSAL)
        elif self._move and self._unknown:
            self._revise(self._unknown.slot, card)
            self._continue_move(self._move)
        elif self._correcting is not None:
            self._correct(self._correcting, card)

    def _correct(self, slot: int, card: Card) -> None:
        session, depth = self._session, self._session.game.node.depth
        try:
            self._revise(slot, card)
        except Unreadable as error:
            self._ask(editor_words.cause(error))
            return
        session.open(session.game)
        if lost := depth - session.game.node.depth:
            text = ngettext(
                "Corrected. {count} move no longer fits, and is taken back.",
                "Corrected. {count} moves no longer fit, and are taken back.",
                lost,
            )
            session.messages.say(text.format(count=lost), Tone.ADVICE)
        else:
            session.messages.say(_("Corrected."))

    def _revise(self, slot: int, card: Card) -> None:
        game = self._session.game
        self._session.revise(
            with_card_named(game, slot, card, game.attempt._replace(key=revised_key(game.attempt.key)))
        )
