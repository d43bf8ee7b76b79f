"""Asks what each unknown card is as a move shows it, and corrects a card that was named wrongly.

The move is made only once its cards are named, so the game's tree never shows an unknown one. Each name is
saved at once: a row that is left half named goes on from there.
"""

from collections import Counter

from spider import Card, Move, Unreadable
from spider.cards import UNKNOWN
from spider.game.unknown_cards import UnknownCard, next_unknown, renamed, slots_on_table
from web.model.actions import Command, CorrectCard, NameCards, PickCard, PickSuit, PressKey
from web.model.keys import NAMING
from web.model.layout import Spot
from web.model.pad import Pad
from web.model.scene import Cue, Tone
from web.screens.own import naming as screen
from web.session.events import Event, Moved, Signal
from web.session.modes import PLAYING
from web.session.session import Session
from web.storage.shelf import revised_key
from web.words import names, positions
from web.words.catalogue import _, ngettext


class Naming:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._move: Move | None = None
        self._turning: UnknownCard | None = None
        self._slip: int | None = None  # the slot being corrected
        self._pad = Pad(session.game.start.deck)
        session.on_each(NameCards, lambda action: self._go_on(action.move), PLAYING, interrupts=False)
        session.on(Command.CORRECT, self._choose_slip, PLAYING)
        session.on_each(CorrectCard, self._ask_again, PLAYING)
        session.on_each(PickCard, lambda pick: self._name(pick.card), PLAYING)
        session.on_each(PickSuit, lambda pick: self._press(pick.suit.lower()), PLAYING)
        session.on_each(PressKey, lambda press: self._press(press.key), PLAYING)

    def hear(self, event: Event) -> None:
        if event is Signal.DISMISSED:
            self._take_back()
        elif isinstance(event, Moved):  # as when another tab has answered
            self._move = self._turning = self._slip = None
            if self._session.dialogs.showing in (NAMING, "slips"):
                self._session.dialogs.close()

    def _go_on(self, move: Move) -> None:
        session = self._session
        if session.game.position.refusal(move):  # The table has changed while this was downloaded.
            return
        if not (turning := next_unknown(session.game, move)):
            session.dialogs.close()
            session.play(move)
            return
        self._move, self._turning = move, turning
        # Gold on the card that turns over, or green on the one that is about to be covered.
        held = Spot(turning.column, 0 if turning.is_dealt else 1)
        targets = (turning.column,) if turning.is_dealt else ()
        session.show(session.scene.cleared(turning.table)._replace(held=held, targets=targets))
        self._ask()

    def _take_back(self) -> None:
        if self._move:
            self._session.go_to(self._session.game.node)
        self._slip = None

    def _choose_slip(self) -> None:
        self._take_back()
        game = self._session.game
        self._session.dialogs.show(screen.slips(game.position, slots_on_table(game)))

    def _ask_again(self, action: CorrectCard) -> None:
        self._slip = action.slot
        self._ask()

    @property
    def _left(self) -> Counter[Card]:
        given = self._session.game.start.given
        return Counter([*given.unplaced, *([] if self._slip is None else [given.position.cards[self._slip]])])

    @property
    def _can_go_back(self) -> bool:
        return bool(self._turning and self._turning.is_dealt and self._turning.column)

    def _ask(self, refusal: str = "") -> None:
        start, turning = self._session.game.start, self._turning
        if turning:
            title = _("Dealt to column {column}?") if turning.is_dealt else _("Turned up in column {column}?")
            title = title.format(column=turning.column + 1)
        else:
            title = _("What should the {card} be?").format(
                card=names.card(start.position.cards[self._slip or 0])
            )
        self._pad = self._pad._replace(deck=start.deck)
        question = screen.question(title, self._pad, self._left, refusal, can_go_back=self._can_go_back)
        self._session.dialogs.show(question)

    def _press(self, key: str) -> None:
        if self._session.dialogs.showing != NAMING:
            return
        if key != "backspace":
            self._pad, card = self._pad.after(key)
            self._name(card) if card else self._ask()
        elif self._move and self._turning and self._can_go_back and not self._pad.rank:
            self._revise(self._turning.slot - 1, UNKNOWN)
            self._go_on(self._move)
        else:
            self._pad = self._pad._replace(rank=None)
            self._ask()

    def _name(self, card: Card) -> None:
        self._pad = Pad(self._pad.deck, card.suit)
        if self._session.dialogs.showing != NAMING:
            return
        if not self._left[card]:
            text = _("Every {card} has been seen already. Was an earlier card a slip?")
            self._ask(text.format(card=names.card(card)))
            self._session.view.play(Cue.REFUSAL)
        elif self._move and self._turning:
            self._revise(self._turning.slot, card)
            self._go_on(self._move)
        elif self._slip is not None:
            self._correct(self._slip, card)

    def _correct(self, slot: int, card: Card) -> None:
        session, depth = self._session, self._session.game.node.depth
        try:
            self._revise(slot, card)
        except Unreadable as error:
            self._ask(positions.cause(error))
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
            renamed(game, slot, card, game.attempt._replace(key=revised_key(game.attempt.key)))
        )
