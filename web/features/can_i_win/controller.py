"""This module answers the player's questions to the solver."""

from collections.abc import Coroutine
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from spider import Move, format_moves
from spider.game.tree import Node
from spider.verdict import Verdict
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import OUTSIDE_EXERCISES, PLAYING, Playing
from web.core.search import search
from web.core.session import Session
from web.features.can_i_win import views
from web.features.hint import words as hint_words
from web.i18n.catalogue import _, ngettext, sentences
from web.tasks import TaskSlot
from web.ui.actions import AskSolver, Command, CountWins, Demonstrate, Demonstration, SolverQuestion
from web.ui.markup import Markup, button, primary
from web.ui.state import Importance, Notice, Tone
from web.worker import efforts
from web.worker.client import SolverDown
from web.worker.protocol import FindTurningPoint, Priority

_TOPIC = "solver-answer"

T = TypeVar("T")


class CanIWin(Feature):
    """The panel shows each search and its verdict. An answer about the table goes in the message line."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._answering = TaskSlot()
        self._show_progress = partial(session.view.show_progress, views.PROGRESS)
        session.on_command(Command.CAN_I_WIN, self._open, OUTSIDE_EXERCISES)
        session.on_command(Command.PLAY_WINNING_MOVE, self._play_winning_move, PLAYING)
        session.on_command(Command.STOP_SOLVER, self._stop)
        session.on_action(AskSolver, self._ask, PLAYING)

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged):
            self._stop()
            if self._is_showing:  # Another tab has moved, so the panel is about an old position.
                self._session.dialogs.close()
        elif event is Signal.HINT_REQUESTED:
            self._stop()
        elif event in (Signal.DIALOG_DISMISSED, Signal.INTERRUPTED):
            self._answering.cancel()

    @property
    def _is_showing(self) -> bool:
        return self._session.dialogs.showing == views.NAME

    def _open(self) -> None:
        session = self._session
        session.dialogs.close()
        if not (session.is_playing or session.game.attempt.is_restricted):
            session.enter(Playing(session.game))
        if session.game.start.is_known:
            self._ask(AskSolver(SolverQuestion.WINNABLE))
        else:
            session.dialogs.show(views.unknown_cards())

    def _ask(self, request: AskSolver) -> None:
        session, game = self._session, self._session.game
        if game.attempt.is_restricted:
            session.messages.say(_("The solver cannot be used in a strict game."), Tone.REFUSAL)
        elif not game.start.is_known:
            session.dispatch(CountWins())
        elif game.help_would_count and not self._is_showing:
            session.dialogs.show(views.offer(request, session.settings))
        else:
            session.dispatch(Command.PUT_DOWN)
            session.dispatch(Command.STOP_HINT)
            self._stop()
            is_take_back = request.question is SolverQuestion.TAKE_BACK
            self._answering.start(self._take_back(request) if is_take_back else self._answer(request))

    def _stop(self) -> None:
        self._answering.cancel()
        self._session.messages.retract(_TOPIC)

    def _post(self, text: str, *buttons: Markup, arrow: Move | None = None) -> None:
        """Close the panel, and post an answer beside the cards.

        The first button goes at the end of the line, where it stays put as the words change.
        """
        self._session.dialogs.close()
        notice = Notice(text, buttons[::-1], Tone.ADVICE, Importance.HIGH, arrow=arrow)
        self._session.messages.post(_TOPIC, notice)

    async def _searching(self, work: Coroutine[Any, Any, T]) -> T:
        """Await a search while the panel shows its progress.

        The game is marked as helped only if the search answers.
        """
        dialogs = self._session.dialogs
        dialogs.show(views.searching())
        try:
            answer = await work
        except SolverDown:
            dialogs.close()
            raise
        self._session.mark_helped()
        return answer

    async def _answer(self, request: AskSolver) -> None:
        session, game = self._session, self._session.game
        node = game.tree.root if request.question is SolverQuestion.WATCH_FROM_START else game.node
        effort = efforts.ASKED * efforts.HARDER**request.effort_level
        verdict = await self._searching(search(session, node, effort, self._show_progress))
        line = game.findings.line_from(node) if verdict is Verdict.WON else []
        if request.question is SolverQuestion.WINNABLE or not line:
            session.dialogs.show(views.answer(request, verdict, len(line), session.settings, game.start))
        elif request.question is SolverQuestion.WINNING_MOVE:
            self._show_next()
        else:
            session.dispatch(
                Demonstrate(Demonstration.SOLUTION, format_moves(node.moves()), format_moves(line))
            )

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

    async def _take_back(self, request: AskSolver) -> None:
        session, game = self._session, self._session.game
        origin = next((node for node in game.tree.nodes() if node.serial == request.node_serial), game.node)
        best = await self._searching(self._last_winnable(origin, efforts.HARDER**request.effort_level))
        harder = button(_("Look harder"), views.harder(replace(request, node_serial=origin.serial)))
        if not best:
            self._post(_("The solver found no win from any of your earlier positions."), harder)
            return
        session.go_to(origin)  # so that Redo leads there
        session.go_to(best)
        undecided = game.findings.verdicts(origin).count(Verdict.UNKNOWN)
        show_move = primary(_(views.WINNING_MOVE), AskSolver(SolverQuestion.WINNING_MOVE))
        self._post(_taken_back(origin.depth - best.depth, undecided), show_move, *[harder] * bool(undecided))

    async def _last_winnable(self, node: Node, boost: int) -> Node | None:
        """Return the latest node up to this one that is found winnable.

        `boost` multiplies the usual effort.
        """
        session, game, show_progress = self._session, self._session.game, self._show_progress
        if (
            await search(session, node, efforts.ASKED * boost, lambda share: show_progress(share / 2))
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


def _taken_back(moves: int, undecided: int) -> str:
    if not moves:
        return _("There is no need to go back. You can still win from here.")
    undid = ngettext(
        "You are {count:,} move back, and can win from here.",
        "You are {count:,} moves back, and can win from here.",
        moves,
    )
    after = (
        _("A later position may be winnable too.")
        if undecided
        else _("It was your move from here that lost the game.")
    )
    return sentences([undid.format(count=moves), after])
