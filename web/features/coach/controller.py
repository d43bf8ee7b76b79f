"""This module answers the player's questions to the coach."""

from collections.abc import Coroutine
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from spider import Move
from spider.game.tree import Node
from spider.verdict import Verdict
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import PLAYING, Playing
from web.core.search import search
from web.core.session import Session
from web.features.coach import views
from web.features.coach.replay import SolutionReplay
from web.features.hint import words as hint_words
from web.i18n.catalogue import _, ngettext, sentences
from web.tasks import TaskSlot
from web.ui.actions import AskCoach, CoachQuestion, Command, CountWins
from web.ui.markup import Markup, button, primary
from web.ui.state import Importance, Notice, Tone
from web.worker import efforts
from web.worker.protocol import FindTurningPoint, Priority

_TOPIC = "coach"

T = TypeVar("T")


class Coach(Feature):
    """The coach searches the position in the worker, and answers in the message line."""

    def __init__(self, session: Session, replays: SolutionReplay) -> None:
        super().__init__(session)
        self._replays = replays
        self._answering = TaskSlot()
        self._show_progress = partial(session.view.show_progress, "progress")
        session.on_command(Command.COACH, self._open)
        session.on_command(Command.PLAY_WINNING_MOVE, self._play_winning_move, PLAYING)
        session.on_command(Command.STOP_COACH, self._stop)
        session.on_action(AskCoach, lambda request: self._answering.start(self._handle(request)), PLAYING)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged) or event is Signal.HINT_REQUESTED:
            self._stop()

    def _is_allowed(self) -> bool:
        if is_restricted := self._session.game.attempt.is_restricted:
            self._session.messages.say(_("A strict game has no coach."), Tone.REFUSAL)
        return not is_restricted

    def _open(self) -> None:
        session = self._session
        if self._is_allowed():
            if not session.is_playing:
                session.enter(Playing(session.game))
            game = session.game
            menu = (
                views.menu(helped=game.attempt.helped) if game.start.is_known else views.unknown_cards_menu()
            )
            session.dialogs.show(menu)

    def _stop(self) -> None:
        self._answering.cancel()
        self._session.messages.retract(_TOPIC)

    def _post(self, text: str, *buttons: Markup, arrow: Move | None = None) -> None:
        """Post an answer.

        The first button goes at the end of the line, where it stays put as the words change.
        """
        close = button(_("Close"), Command.STOP_COACH)
        self._session.messages.post(
            _TOPIC, Notice(text, [close, *reversed(buttons)], Tone.ADVICE, Importance.HIGH, arrow=arrow)
        )

    async def _handle(self, request: AskCoach) -> None:
        session = self._session
        if not self._is_allowed():
            return
        if not session.game.start.is_known:
            session.dispatch(CountWins())
            return
        if session.game.start.number and not session.settings.help_explained:
            if not await session.dialogs.confirm(views.consent()):
                return
            session.change_settings(help_explained=True)
        session.dialogs.close()
        session.dispatch(Command.PUT_DOWN)
        session.dispatch(Command.STOP_HINT)
        if session.game.position.is_won and request.question is not CoachQuestion.WATCH_FROM_DEAL:
            session.messages.say(_("This game is won already."))
        elif request.question is CoachQuestion.TAKE_BACK:
            await self._take_back(request)
        else:
            await self._answer(request)

    async def _searching(self, work: Coroutine[Any, Any, T]) -> T:
        """Await a search while showing its progress.

        The game is marked as helped only if the search answers.
        """
        messages, cancel = self._session.messages, button(_("Cancel"), Command.STOP_COACH)
        messages.post(
            _TOPIC, Notice(_("Searching for a win…"), [cancel], importance=Importance.HIGH, busy=True)
        )
        try:
            answer = await work
        finally:
            messages.retract(_TOPIC)
        self._session.mark_helped()
        return answer

    async def _answer(self, request: AskCoach) -> None:
        session, game = self._session, self._session.game
        node = game.tree.root if request.question is CoachQuestion.WATCH_FROM_DEAL else game.node
        effort = efforts.COACH * efforts.HARDER**request.effort_level
        verdict = await self._searching(search(session, node, effort, self._show_progress))
        back = primary(_("Take me back"), AskCoach(CoachQuestion.TAKE_BACK))
        if verdict is Verdict.LOST:
            self._post(_("No: it is proven that this position cannot be won."), back)
        elif verdict is Verdict.UNKNOWN:
            self._post(_("No win found from here, though there may be one."), back, _look_harder(request))
        elif request.question is CoachQuestion.WINNABLE:
            moves = len(game.findings.line_from(node))
            text = ngettext(
                "Yes, you can still win: there is a line of {count:,} move.",
                "Yes, you can still win: there is a line of {count:,} moves.",
                moves,
            )
            self._post(
                text.format(count=moves),
                _show_move(),
                button(_("Watch"), AskCoach(CoachQuestion.WATCH_FROM_HERE)),
            )
        elif request.question is CoachQuestion.WINNING_MOVE:
            self._show_next()
        else:
            self._replays.show_line(node.moves(), game.findings.line_from(node))

    def _show_next(self) -> None:
        game = self._session.game
        if line := game.findings.line_from(game.node):
            self._post(
                hint_words.winning_move(game.position, line),
                primary(_("Play it"), Command.PLAY_WINNING_MOVE),
                arrow=line[0],
            )

    def _play_winning_move(self) -> None:
        game = self._session.game
        if line := game.findings.line_from(game.node):
            self._session.play(line[0])
            self._show_next()

    async def _take_back(self, request: AskCoach) -> None:
        session, game = self._session, self._session.game
        origin = next((node for node in game.tree.nodes() if node.serial == request.node_serial), game.node)
        best = await self._searching(self._last_winnable(origin, efforts.HARDER**request.effort_level))
        effort_level = _look_harder(replace(request, node_serial=origin.serial))
        if not best:
            self._post(_("No win found from any position in this line."), effort_level)
            return
        session.go_to(origin)  # so that Redo leads there
        session.go_to(best)
        undecided = game.findings.verdicts(origin).count(Verdict.UNKNOWN)
        self._post(
            _taken_back(origin.depth - best.depth, undecided),
            _show_move(),
            *([effort_level] if undecided else []),
        )

    async def _last_winnable(self, node: Node, boost: int) -> Node | None:
        """Return the latest node up to this one that is found winnable.

        `boost` multiplies the usual effort.
        """
        session, game, show_progress = self._session, self._session.game, self._show_progress
        if (
            await search(session, node, efforts.COACH * boost, lambda share: show_progress(share / 2))
            is Verdict.WON
        ):
            return node
        known, learn = game.findings.turning_point(node), partial(game.findings.add_turning_point, node)
        question = FindTurningPoint(
            game.start.position, tuple(node.moves()), known, efforts.TAKE_BACK * boost
        )
        learn(
            await session.solver.ask(
                question, Priority.WAITED_FOR, lambda share: show_progress((1 + share) / 2), learn
            )
        )
        session.game_changed()
        depth = game.findings.turning_point(node).last_winnable
        return None if depth is None else node.path()[depth]


def _show_move() -> Markup:
    return primary(_("Show the winning move"), AskCoach(CoachQuestion.WINNING_MOVE))


def _look_harder(request: AskCoach) -> Markup:
    return button(_("Look harder"), replace(request, effort_level=request.effort_level + 1))


def _taken_back(moves: int, undecided: int) -> str:
    if not moves:
        return _("No need to go back: this position can still be won.")
    undid = ngettext(
        "Undid {count:,} move. This position can be won.",
        "Undid {count:,} moves. This position can be won.",
        moves,
    )
    later = ngettext(
        "The next one is undecided: no win was found, but there may be one.",
        "The next {count:,} are undecided: no win was found, but there may be one.",
        undecided,
    )
    after = later.format(count=undecided) if undecided else _("The next move lost it.")
    return sentences([undid.format(count=moves), after])
