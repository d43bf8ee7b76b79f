"""This module applies the player's edits to the draft."""

from collections.abc import Callable

from spider import Card, Unreadable
from spider.game.attempt import new_attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.position import COLUMNS
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import EDITING, EDITOR_TEXT, Editing, Playing
from web.core.session import Session
from web.features.dealing.controller import Dealer
from web.features.editor import draft_store, views, words
from web.features.editor.draft import Draft, DraftProblem
from web.features.editor.keypad import KeypadState, rank_of
from web.features.editor.snapshot import EMPTY_BOX, Snapshot
from web.formats.errors import DataProblem
from web.i18n import names
from web.i18n.catalogue import _, ngettext, sentences
from web.table import words as table_words
from web.tasks import TaskSlot
from web.ui.actions import (
    AnalyseFile,
    Command,
    CountFinished,
    OpenPositionFile,
    PickCard,
    PickDeck,
    PickPlace,
    PickSuit,
    PressKey,
    StartDraft,
    Template,
    TypeText,
)
from web.ui.state import EditorState, Importance, Notice, SoundCue, Tone

_TOPIC = "editor"
_SIDEWAYS = {"arrowleft": -1, "arrowright": 1, ",": 1}
_DOWNWARDS = {"arrowup": -1, "arrowdown": 1}
_COUNTING = {"-": -1, "+": 1, "=": 1}


class Editor(Feature):
    """The editor has an undo history of its own. The player's game waits untouched while it is open."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._dealer = dealer
        self._undone: list[Snapshot] = []
        self._done: list[Snapshot] = []
        self._now = Snapshot(Draft.opening(session.game.start.deck))
        self._keypad = KeypadState(session.game.start.deck)
        self._awaiting_run_end = self._is_open = False
        # The rank that was just typed in a game of one suit, and the draft that it was added to.
        self._rank_alone: tuple[int, Snapshot] | None = None
        self._reading = TaskSlot()
        session.on_command(Command.ENTER_POSITION, self._enter)
        session.on_action(OpenPositionFile, lambda file: self._reading.start(self._read(file)))
        for command, run in {
            Command.LEAVE_EDITOR: lambda: session.enter(Playing(session.game)),
            Command.OPEN_POSITION: self._open,
            Command.UNDO: lambda: self._undo_or_redo(
                self._done, self._undone, _("There is nothing to undo.")
            ),
            Command.REDO: lambda: self._undo_or_redo(
                self._undone, self._done, _("There is nothing to redo.")
            ),
            Command.RESTART: lambda: session.dialogs.show(views.templates()),
            Command.SHARE: self._refuse_sharing,
            Command.CHOOSE_POSITION_FILE: lambda: session.host.choose_file("position-file"),
        }.items():
            session.on_command(command, run, EDITING)
        session.on_action(PickCard, self._pick, EDITING)
        session.on_action(PressKey, lambda press: self._press(press.key), EDITING)
        session.on_action(PickSuit, lambda pick: self._press(pick.suit.lower()), EDITING)
        session.on_action(
            PickPlace, lambda place: self._edit(lambda draft: draft.at(place.pile, place.row)), EDITING
        )
        session.on_action(
            PickDeck, lambda pick: self._edit(lambda draft: draft.with_deck(pick.deck)), EDITING
        )
        session.on_action(
            CountFinished,
            lambda count: self._edit(lambda d: d.with_finished(count.suit, count.step)),
            EDITING,
        )
        session.on_action(TypeText, lambda typing: self._type(typing.text), EDITING)
        session.on_action(StartDraft, self._start_again, EDITING)

    def on_event(self, event: Event) -> None:
        session = self._session
        if isinstance(event, PositionChanged) and self._is_open and not isinstance(session.mode, Editing):
            self._is_open = False
            self._reading.cancel()
            session.host.set_tab_value(EDITOR_TEXT, None)
            session.messages.retract(_TOPIC)
            session.view.show_editor(None)
        elif event is Signal.SETTINGS_CHANGED and self._is_open:  # The language may have changed.
            self._show()

    def _enter(self) -> None:
        session = self._session
        session.dialogs.close()
        session.update_save()
        stored, self._is_open = draft_store.load(session.data), True
        if stored and stored.sketch != self._now.draft.sketch:  # from an earlier visit, or another tab
            self._now = Snapshot(stored.at(next(iter(stored.bare_columns), 0)))
        if (typed := session.host.get_tab_value(EDITOR_TEXT)) and typed != EMPTY_BOX:
            self._now = self._now.with_text(typed)
        self._show()

    # Each edit pushes a snapshot for Undo.

    def _edit(self, change: Callable[[Draft], Draft]) -> None:
        self._awaiting_run_end, self._rank_alone, before = False, None, self._now.draft
        try:
            if self._now.error:  # The draft is out of sight.
                raise self._now.error
            draft = change(before)
        except Unreadable as error:
            self._refuse(error)
            return
        if draft.sketch == before.sketch:
            self._now = self._now._replace(draft=draft)
            self._show()
        else:
            self._push(Snapshot(draft))
        if (edited := before.pile if draft.sketch != before.sketch else draft.pile) < COLUMNS:
            self._session.view.announce(table_words.column(edited, draft.position.columns[edited]))

    def _pick(self, pick: PickCard) -> None:
        rank, suit = pick.card
        self._keypad = KeypadState(self._keypad.deck, suit)
        if self._awaiting_run_end:
            self._run_down_to(rank)
        else:
            low, high = sorted((rank, pick.through or rank))
            self._edit(lambda draft: draft.placed([Card(each, suit) for each in range(high, low - 1, -1)]))

    def _run_down_to(self, rank: int) -> None:
        self._edit(lambda draft: draft.placed(draft.run_down_to(rank)))

    def _press(self, key: str) -> None:
        if self._awaiting_run_end and (rank := rank_of(key)):
            self._run_down_to(rank)
        elif key in _SIDEWAYS:
            self._edit(lambda draft: draft.at(draft.pile + _SIDEWAYS[key]))
        elif key in _DOWNWARDS:
            self._edit(lambda draft: draft.stepped(_DOWNWARDS[key]))
        elif key in _COUNTING:
            self._edit(lambda draft: draft.with_hidden(_COUNTING[key]))
        elif key in ("backspace", "delete") and not self._keypad.rank:
            self._edit(Draft.erased)
        elif key in ("backspace", "delete", "."):
            self._awaiting_run_end, self._keypad = (
                key == "." and not self._awaiting_run_end,
                self._keypad._replace(rank=None),
            )
            self._show()
        elif self._keypad.lacks_suit(key) and not self._now.error:
            self._place_in_other_suit(key.upper())
        else:
            (self._keypad, card), before = self._keypad.after(key), self._now
            self._pick(PickCard(card)) if card else self._show()
            self._rank_alone = (card.rank, before) if card and len(self._keypad.deck) == 1 else None

    def _place_in_other_suit(self, suit: str) -> None:
        """Complete a card whose suit the deck lacks, and change to the nearest deck that has it."""
        rank, before = self._rank_alone or (self._keypad.rank, self._now)
        if before is not self._now:  # The rank was taken for a whole card.
            self._switch_to(self._done.pop())
        if not rank:
            self._refuse(Unreadable(DraftProblem.RANK_FIRST))
            return
        self._edit(lambda draft: draft.with_suit(suit).placed([Card(rank, suit)]))
        if (deck := self._now.draft.sketch.pool.deck) != before.draft.sketch.pool.deck:
            changed = _("The suits are now {symbols}.").format(symbols=words.symbols(deck))
            self._session.messages.say(sentences([changed, self._progress()]))

    def _type(self, text: str) -> None:
        # Text that could not be read is replaced, so Undo steps only through readable positions.
        is_same_step = bool(self._now.typed and self._now.error)
        self._push(self._now.with_text(text), replace=is_same_step)

    async def _read(self, file: OpenPositionFile) -> None:
        self._enter()
        try:
            read = self._now.with_file(await file.read())
        except OSError:
            read = self._now.refusing("", Unreadable(DataProblem.FILE_UNREADABLE))
        if read.is_game_file:
            self._session.dispatch(AnalyseFile(read.typed))
            return
        self._push(read)
        if read.error:
            self._session.view.play(SoundCue.REFUSAL)

    def _start_again(self, start: StartDraft) -> None:
        game, deck = self._session.game, self._now.draft.sketch.pool.deck
        self._session.dialogs.close()
        if start.template is not Template.TABLE:
            self._push(Snapshot((Draft.empty if start.template is Template.EMPTY else Draft.opening)(deck)))
        else:
            sketch = game.start.sketch_of(game.position)
            self._push(
                Snapshot(Draft(sketch.as_seen() if game.start.number and not game.attempt.open else sketch))
            )

    def _push(self, snapshot: Snapshot, *, replace: bool = False) -> None:
        if not replace:
            self._done.append(self._now)
        self._undone.clear()
        self._switch_to(snapshot)

    def _undo_or_redo(self, source: list[Snapshot], target: list[Snapshot], otherwise: str) -> None:
        if source:
            target.append(self._now)
            self._switch_to(source.pop())
        else:
            self._session.messages.say(otherwise)

    def _switch_to(self, snapshot: Snapshot) -> None:
        if snapshot.draft.sketch != self._now.draft.sketch:
            draft_store.save(self._session.data, snapshot.draft.sketch)
            self._session.view.play(SoundCue.PICK)
        self._now, self._keypad, self._rank_alone = snapshot, self._keypad._replace(rank=None), None
        self._show()

    def _open(self) -> None:
        now = self._now
        if now.is_game_file:
            self._session.dispatch(AnalyseFile(now.typed))
            return
        try:
            sketch = now.playable()
        except Unreadable as error:
            self._refuse(error)
            return
        save = now.game if now.game and now.game.start.origin else None  # It brings its moves.
        attempt = new_attempt()._replace(inherited_moves=tuple(save.moves) if save else ())
        self._dealer.start(self._play(Game(save.start if save else Start.entered(sketch), attempt)))

    async def _play(self, game: Game) -> None:
        """Open the game, and leave a fresh deal for the next visit, from which Undo leads back."""
        if await self._dealer.open(game):
            self._done.append(self._now)
            self._undone.clear()
            self._now = Snapshot(Draft.opening(game.start.deck))
            draft_store.save(self._session.data, self._now.draft.sketch)

    # What the player is told.

    def _refuse(self, error: Unreadable) -> None:
        self._show(error)
        self._session.view.play(SoundCue.REFUSAL)

    def _refuse_sharing(self) -> None:
        self._session.dialogs.close()
        self._session.messages.say(_("Press Play first, or copy the position’s text from here."))

    def _show(self, refusal: Unreadable | None = None) -> None:
        session, now = self._session, self._now
        able = {"undo": self._done, "redo": self._undone, "hint": None}
        mode = Editing(session.game, frozenset(name for name, is_able in able.items() if not is_able))
        if not isinstance(session.mode, Editing) or mode.disabled_buttons != session.mode.disabled_buttons:
            session.enter(mode)
        session.host.set_tab_value(EDITOR_TEXT, now.typed)
        self._keypad = self._keypad._replace(deck=now.draft.sketch.pool.deck)
        parts = views.parts(now, self._keypad, awaiting_run_end=self._awaiting_run_end)
        session.view.show_editor(EditorState(views.frame(), parts, now.text))
        if error := refusal or now.error:
            text, tone = words.cause(error), Tone.ADVICE if words.is_question(error) else Tone.REFUSAL
        else:
            text, tone = self._progress(), Tone.PLAIN
        session.messages.post(_TOPIC, Notice(text, views.buttons(now), tone, Importance.HIGH))

    def _progress(self) -> str:
        draft = self._now.draft
        if self._awaiting_run_end:
            return _("Choose the lowest card of the run. You can also slide across the keys.")
        if count := draft.to_place:
            return ngettext("{count} card left to place.", "{count} cards left to place.", count).format(
                count=count
            )
        if bare := draft.bare_columns:
            return _("Column {column} needs a face-up card.").format(column=bare[0] + 1)
        suits, unknown = names.suit_count(len(draft.sketch.pool.deck)), len(draft.sketch.unplaced)
        ready = ngettext(
            "Ready. {suits}, with {count} card unknown.",
            "Ready. {suits}, with {count} cards unknown.",
            unknown,
        )
        ready = ready if unknown else _("Ready. {suits}, with every card known.")
        return sentences([ready.format(suits=suits, count=unknown), *words.history(self._now.game)])
