"""This module corrects a card that was named wrongly, or swaps two, without losing any move."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from spider import Card, Move, Unreadable
from spider.game.attempt import Correction
from spider.game.game import Game
from spider.game.unknown_cards import named_in_next_row, slots_on_table, with_cards_named
from web.core.events import Event, PositionChanged
from web.core.feature import Feature
from web.core.modes import PLAYING
from web.core.session import Session
from web.features.editor import words as editor_words
from web.features.own_position import views
from web.features.own_position.naming import CardNaming, Question
from web.i18n import names
from web.i18n.catalogue import _, ngettext
from web.storage.game_store import revised_key
from web.tasks import TaskSlot
from web.ui.actions import Command, CorrectCard
from web.ui.markup import button
from web.ui.state import Tone


class Corrections(Feature):
    """A correction makes a new game with the moves that still fit. If any do not, the old game stays stored.

    Changing the cards back, by Undo or by hand, finds that old game and so restores its moves.
    """

    def __init__(self, session: Session, naming: CardNaming) -> None:
        super().__init__(session)
        self._naming = naming
        self._slot = 0  # of the card that is being corrected
        self._is_swapping = False
        self._interrupted: Move | None = None  # whose cards were being named
        self._confirming = TaskSlot()
        session.on_command(Command.CORRECT, self._start, PLAYING)
        session.on_command(Command.SWAP_CARDS, lambda: self._show_cards(swapping=True), PLAYING)
        session.on_command(Command.UNDO_CORRECTION, self._undo, PLAYING)
        session.on_action(CorrectCard, self._choose, PLAYING)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged):  # as when another tab has moved
            self._confirming.cancel()
            if self._session.dialogs.showing == views.CORRECTING:
                self._session.dialogs.close()

    @property
    def _cards(self) -> list[Card]:
        return self._session.game.start.given.position.cards

    def _start(self) -> None:
        self._interrupted = self._naming.take_back()
        self._show_cards(swapping=False)

    def _show_cards(self, *, swapping: bool) -> None:
        game, self._is_swapping = self._session.game, swapping
        columns = [
            slots[len(column.down) :]
            for slots, column in zip(slots_on_table(game), game.position.columns, strict=True)
        ]
        for column, slot in zip(columns, named_in_next_row(game), strict=False):
            column.append(slot)
        self._session.dialogs.show(views.card_chooser(self._cards, columns, self._slot if swapping else None))

    def _choose(self, action: CorrectCard) -> None:
        if self._is_swapping:
            self._correct({self._slot: self._cards[action.slot], action.slot: self._cards[self._slot]})
        else:
            self._slot = action.slot
            self._ask()

    def _ask(self, refusal: str = "") -> None:
        card = self._cards[self._slot]
        question = Question(
            _("What should the {card} be?").format(card=names.card(card)),
            Counter([*self._session.game.start.given.unplaced, card]),
            lambda right: self._correct({self._slot: right}),
            button(_("Swap it with another card"), Command.SWAP_CARDS),
        )
        self._naming.ask(question, refusal)

    def _correct(self, cards: Mapping[int, Card]) -> None:
        try:
            corrected, superseded = self._corrected(cards)
        except Unreadable as error:
            self._ask(editor_words.cause(error))
        else:
            self._confirming.start(self._confirm(corrected, superseded, cards))

    async def _confirm(self, corrected: Game, superseded: list[str], cards: Mapping[int, Card]) -> None:
        session, old_cards = self._session, tuple((slot, self._cards[slot]) for slot in cards)
        unfit = session.game.tree.count_missing_from(corrected.tree)
        if unfit and not await session.dialogs.confirm(views.confirm_correction(unfit)):
            return
        corrected.note_correction(Correction(corrected.node.depth, old_cards))
        self._open(corrected, superseded)
        if unfit:
            text = ngettext(
                "Corrected. {count} move no longer fits, and is taken back.",
                "Corrected. {count} moves no longer fit, and are taken back.",
                unfit,
            )
            session.messages.say(text.format(count=unfit), Tone.ADVICE)
        elif self._interrupted:
            self._naming.continue_move(self._interrupted)
        else:
            session.messages.say(_("Corrected."))

    def _undo(self) -> None:
        game = self._session.game
        old_cards = game.attempt.correction.old_cards if game.attempt.correction else ()
        game.note_correction(None)
        with suppress(Unreadable):  # Only a damaged save has old cards that do not fit.
            self._open(*self._corrected(dict(old_cards)))
            self._session.messages.say(_("The correction is undone."))

    def _corrected(self, cards: Mapping[int, Card]) -> tuple[Game, list[str]]:
        """Return the game with those cards, and the keys of the saves whose moves it has all of."""
        session, game = self._session, self._session.game
        key, same_game = revised_key(game.attempt.key), session.games.revisions(game.attempt.key)
        corrected = with_cards_named(game, cards, game.attempt._replace(key=key, correction=None))
        superseded = []
        for save in same_game:
            if save.position == str(corrected.start.given) and (earlier := session.games.restore(save)):
                corrected.tree.add_branches(earlier.tree.branches())
                if earlier.node.depth > corrected.node.depth:
                    corrected.tree.go_to(corrected.tree.add_line(earlier.node.moves()))
                superseded.append(save.key)
        return corrected, superseded if game.tree.count_missing_from(corrected.tree) else [
            *superseded,
            game.attempt.key,
        ]

    def _open(self, game: Game, superseded: list[str]) -> None:
        self._session.dialogs.close()
        self._session.replace(game, *superseded)
        self._session.open(game)
