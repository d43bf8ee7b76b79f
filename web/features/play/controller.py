"""This module acts on taps, drags and keys on the cards."""

from functools import partial

from spider import DEAL, Refusal
from web.core.events import Event, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.line_player import LinePlayer
from web.core.modes import CAN_MOVE_CARDS
from web.core.session import Session
from web.features.play.intents import Hold, Intent, IntentReader, Play, Refuse
from web.i18n.catalogue import _
from web.table import words
from web.table.layout import Selection
from web.table.scene import Flash, Scene
from web.ui.actions import ChooseCards, Command, Grab, HoldCards, Release, SendCards, Spread, TapCards
from web.ui.markup import button
from web.ui.state import Importance, Notice, SoundCue, Tone

CARRY_STEP_SECONDS = 0.19
_TOPIC = "held"


class CardMoves(Feature):
    """Cards are picked up, played, or refused with the reason, as `IntentReader` decides."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._carry = LinePlayer(session.play, CARRY_STEP_SECONDS)
        session.on_command(Command.TOUCH, lambda: None, CAN_MOVE_CARDS)
        session.on_command(Command.DEAL, self._deal, CAN_MOVE_CARDS)
        session.on_command(Command.PUT_DOWN, lambda: self._hold(None))
        session.on_action(Spread, lambda action: self._spread(action.column))
        session.on_action(
            ChooseCards,
            lambda action: self._do(self._reader.choose(action.selection, session.scene.held)),
            CAN_MOVE_CARDS,
        )
        session.on_action(SendCards, self._send, CAN_MOVE_CARDS)
        session.on_action(HoldCards, self._hold_if_liftable, CAN_MOVE_CARDS)
        # These follow a touch, which has interrupted already.
        session.on_action(TapCards, self._tap, CAN_MOVE_CARDS, interrupts=False)
        session.on_command(Command.CLOSE_SPREAD, lambda: self._spread(None), interrupts=False)
        session.on_action(Grab, self._grab, CAN_MOVE_CARDS, interrupts=False)
        session.on_action(Release, self._release, CAN_MOVE_CARDS, interrupts=False)

    def on_event(self, event: Event) -> None:
        if event is Signal.INTERRUPTED:
            self._release(Release(None))
            self._carry.skip_to_end()  # A run is never left half carried.
        elif isinstance(event, PositionChanged):
            self._session.messages.retract(_TOPIC)
            if not isinstance(event, MoveMade):
                self._carry.stop()

    @property
    def _reader(self) -> IntentReader:
        settings, mode = self._session.settings, self._session.mode
        # A carry cannot stop half-way to ask what an unknown card is.
        carries = settings.carry_mixed and self._session.shown.start.is_known and not mode.has_goal
        return IntentReader(self._session.shown.position, settings.always_pick_up, carries)

    def _do(self, intent: Intent) -> None:
        match intent:
            case Play(moves):
                self._carry.play(moves, at_once=True)
            case Hold(selection):
                self._hold(selection)
            case Refuse(selection, reason):
                self._refuse(
                    words.refusal(reason, self._session.shown.position, selection), Flash((selection,))
                )

    def _tap(self, tap: TapCards) -> None:
        held = self._session.scene.held
        if not tap.repeat:
            self._do(Hold(held) if self._is_covered(tap.selection) else self._reader.tap(tap.selection, held))
        elif held:  # A double tap makes one move in all, and only with the cards that it picked up.
            self._do(self._reader.send(held))

    def _send(self, action: SendCards) -> None:
        self._do(Hold(None) if self._is_covered(action.selection) else self._reader.send(action.selection))

    def _is_covered(self, selection: Selection) -> bool:
        """Return whether another column is spread out over this one."""
        return self._session.scene.spread not in (None, selection.column)

    def _grab(self, grab: Grab) -> None:
        session, selection = self._session, grab.selection
        if self._is_covered(selection) or not selection.size:
            return
        if isinstance(intent := self._reader.pick_up(selection), Refuse):
            self._do(intent)
            return
        session.messages.retract(_TOPIC)
        session.show(
            session.scene._replace(
                held=None, dragged=selection, targets=tuple(self._reader.targets(selection))
            )
        )

    def _release(self, release: Release) -> None:
        if selection := self._session.scene.dragged:
            column = release.column
            self._do(
                Hold(None)
                if column is None or column == selection.column
                else self._reader.drop(selection, column)
            )

    def _hold_if_liftable(self, action: HoldCards) -> None:
        if not self._reader.lift_refusal(action.selection):
            self._hold(action.selection)

    def _hold(self, selection: Selection | None) -> None:
        session, was_held = self._session, self._session.scene.held
        targets = tuple(self._reader.targets(selection)) if selection else ()
        session.show(session.scene._replace(held=selection, targets=targets, dragged=None, spread=None))
        if selection:
            session.view.after_frame(partial(self._say_what_is_held, session.scene))
            session.view.play(SoundCue.PICK)
        elif was_held:
            session.messages.retract(_TOPIC)
            session.view.announce(_("Put down."))

    def _say_what_is_held(self, scene: Scene) -> None:
        """Describe the cards that were picked up in that scene, unless a later input has moved on from it."""
        now = self._session.scene
        if scene.held and (scene.held, scene.position) == (now.held, now.position):
            text = words.picked_up(scene.position, scene.held, scene.targets)
            put_down = button(_("Put down"), Command.PUT_DOWN)
            self._session.messages.post(_TOPIC, Notice(text, [put_down], importance=Importance.HIGH))

    def _spread(self, column: int | None) -> None:
        scene = self._session.scene
        self._session.show(scene._replace(spread=None if scene.spread == column else column))

    def _refuse(self, text: str, flash: Flash) -> None:
        session = self._session
        self._hold(None)
        session.show(session.scene._replace(flash=flash))
        session.messages.say(text, Tone.REFUSAL)
        session.view.play(SoundCue.REFUSAL)

    def _deal(self) -> None:
        position = self._session.shown.position
        if self._session.mode.has_goal:
            self._refuse(_("You cannot deal here. Use only the cards on the table."), Flash((), stock=True))
        elif reason := position.refusal(DEAL):
            gaps = tuple(Selection(gap, 0) for gap in position.gaps) if reason is Refusal.GAP_UNFILLED else ()
            self._refuse(words.refusal(reason, position), Flash(gaps, stock=not gaps))
        else:
            self._session.play(DEAL)
