"""This module puts a drill's exercises on the table, one after another, and gives help in steps."""

from functools import partial

from solver.puzzles.goals import Result
from web.core.events import Event, MoveMade, MoveRefused, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import OPEN_PANE, PRACTISING, Practising, Retrying
from web.core.session import Session
from web.features.practice import views
from web.features.practice.drill import Drill
from web.features.practice.trial import Help, Trial
from web.formats import typed_json
from web.ui.actions import Command
from web.ui.state import SoundCue

_SOUNDS = {Result.SOLVED: SoundCue.RUN, Result.FAILED: SoundCue.REFUSAL}


class Practice(Feature):
    """One drill runs at a time. When it is over, its last exercise stays on the table beside the result."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._running: tuple[Drill, Trial] | None = None
        self._posed = 0
        self._result, self._spoken = Result.OPEN, ""
        session.on_command(Command.HINT, self._help, PRACTISING)
        session.on_command(Command.PLAY_ANSWER, self._play_answer, PRACTISING)
        session.on_command(Command.GO_BACK, lambda: session.go_to(self._trial.way_back), PRACTISING)
        session.on_command(Command.NEXT_EXERCISE, self._next, PRACTISING)
        session.on_command(Command.CLOSE_EXERCISE, self._leave, PRACTISING)

    @property
    def _drill(self) -> Drill:
        assert self._running, "no drill is running"
        return self._running[0]

    @property
    def _trial(self) -> Trial:
        assert self._running, "no drill is running"
        return self._running[1]

    def on_event(self, event: Event) -> None:
        if not self._running:
            return
        if not isinstance(self._session.mode, Practising):
            self._trial.close()
            self._running, self._spoken = None, ""
            self._session.view.show_exercise(None)
        elif isinstance(event, PositionChanged):
            if isinstance(event, MoveMade) and self._trial.help is Help.CARD:  # That was help for one move.
                self._trial.help = Help.IDEA
            self._trial.follow_moves()
            self._update()
        elif isinstance(event, MoveRefused):
            self._trial.follow_moves(event.move)
            self._update()
        elif event is Signal.SETTINGS_CHANGED:  # The language may have changed.
            self._show()

    def start(self, drill: Drill) -> None:
        """Put the drill's present exercise on the table, in place of whatever is there."""
        session, trial = self._session, drill.pose()
        session.dialogs.close()
        if self._running:
            self._trial.close()
        self._running, self._posed, trial.on_change = None, self._posed + 1, self._update
        mode = Retrying if drill.analysis else Practising
        session.enter(
            mode(session.game, trial.game, trial.refusal, has_goal=trial.has_goal, address=drill.address)
        )
        self._running = drill, trial
        trial.follow_moves()
        self._update()

    def _next(self) -> None:
        drill = self._drill
        if drill.is_over:
            return
        drill.advance()
        if drill.is_over:
            self._update()
        else:
            self.start(drill)

    def _leave(self) -> None:
        self._session.dispatch(self._drill.analysis or Command.BACK_TO_GAME)

    def _help(self) -> None:
        trial = self._trial
        if self._drill.is_over or trial.result is Result.SOLVED:
            return
        self._session.dispatch(Command.PUT_DOWN)
        if trial.help < Help.CARD or trial.is_helped:  # A step that is still on its way is not skipped.
            trial.help = views.next_help(trial)
        if trial.way_back is trial.game.node:
            self._update()
        else:
            self._session.go_to(trial.way_back)

    def _play_answer(self) -> None:
        if self._trial.help is Help.MOVES and (answer := self._trial.answer):
            self._session.play(answer[0])

    def _update(self) -> None:
        """Let the drill count how the exercise stands, and then show it."""
        trial = self._trial
        if not self._drill.is_over:
            trial.is_helped |= trial.help >= Help.CARD and trial.result is Result.OPEN and bool(trial.answer)
            self._drill.count(trial)
        self._show()

    def _show(self) -> None:
        session, drill, trial = self._session, self._drill, self._trial
        said = views.feedback(drill, trial)
        session.view.show_exercise(views.state(drill, trial, said, self._posed))
        session.show(
            session.scene._replace(
                suggestion=said.suggestion,
                played=said.played,
                is_mistake=bool(said.played),
                pointer=said.pointer,
            )
        )
        session.host.set_tab_value(OPEN_PANE, typed_json.dumps(drill.reopening))
        if trial.result is not self._result and (sound := _SOUNDS.get(trial.result)):
            session.view.play(sound)
        self._result, spoken = trial.result, views.spoken(drill, trial, said)
        if spoken and spoken != self._spoken:
            session.view.after_frame(partial(session.view.announce, spoken))
        self._spoken = spoken
