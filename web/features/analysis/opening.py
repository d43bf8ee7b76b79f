"""This module chooses the game that goes on the analysis board, and leads on to Try again or back to play."""

from spider import parse_moves
from spider.formats.game_file import GameFile
from spider.formats.reading import parse_game
from spider.game.attempt import new_attempt
from spider.game.game import Game
from spider.game.records import Kind
from web.core.feature import Feature
from web.core.modes import ON_ANALYSIS_BOARD, OUTSIDE_EXERCISES, Analysing, Playing, Retrying
from web.core.session import Session
from web.features.analysis.analysed_game import Place, is_borrowed
from web.features.analysis.annotating import annotations_of
from web.features.analysis.controller import AnalysisBoard
from web.features.analysis.retry import Mistake
from web.features.analysis.retry_drill import TryAgain
from web.features.dealing.controller import Dealer
from web.features.dealing.strict_guard import may_show
from web.features.practice.controller import Practice
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import AnalyseFile, AnalyseGame, Command, Demonstrate, Retry
from web.ui.state import Tone


class AnalysisOpening(Feature):
    """Any game can be opened: the one on the table, a past one, or one from a link or a file."""

    def __init__(self, session: Session, board: AnalysisBoard, practice: Practice, dealer: Dealer) -> None:
        super().__init__(session)
        self._board, self._practice, self._dealer = board, practice, dealer
        self._opening = TaskSlot()
        session.on_command(Command.REVIEW, lambda: session.dispatch(Command.CLOSE_EXERCISE), (Retrying,))
        session.on_command(
            Command.REVIEW, lambda: self._opening.start(self._open(AnalyseGame())), OUTSIDE_EXERCISES
        )
        session.on_action(AnalyseGame, lambda action: self._opening.start(self._open(action)))
        session.on_action(AnalyseFile, lambda action: dealer.start(self._open_file(parse_game(action.text))))
        session.on_action(Demonstrate, self._demonstrate)
        session.on_action(Retry, self._try_again, ON_ANALYSIS_BOARD)
        session.on_command(Command.PLAY_FROM_HERE, self._play_from_here, ON_ANALYSIS_BOARD)
        session.on_command(
            Command.PLAY_FROM_START, lambda: dealer.start(self._play_afresh()), ON_ANALYSIS_BOARD
        )

    async def _open(self, action: AnalyseGame) -> None:
        session = self._session
        session.dialogs.close()
        if not action.attempt and isinstance(session.mode, Analysing) and action.played is None:
            session.dispatch(Command.SUMMARY)
        elif action.attempt in ("", session.game.attempt.key):
            self._open_own_game(action)
        elif (past := self._past_game(action.attempt)) and await may_show(session, past):
            self._board.open(past, evaluates=True)
            self._go_to(action)

    def _open_own_game(self, action: AnalyseGame) -> None:
        session, game = self._session, self._session.game
        evaluates = (
            game.attempt.is_over or is_borrowed(game) or (action.evaluates and not game.attempt.strict)
        )
        if evaluates and not game.attempt.is_over:
            session.mark_helped()
        self._board.open(
            game, evaluates=evaluates, way_home=self._last_own_game() if is_borrowed(game) else ""
        )
        if evaluates or action.played is not None:
            self._go_to(action)
        else:
            self._board.go_to(Place(tuple(game.node.end().moves()), game.node.depth))

    def _go_to(self, action: AnalyseGame) -> None:
        line = parse_moves(action.line) or tuple(self._board.analysis.game.main_end.moves())
        played = len(line) if action.played is None else action.played
        self._board.go_to(Place(line, played), summary=action.summary or action.played is None)

    def _last_own_game(self) -> str:
        """Return the attempt that the player was last playing, if it is still under way."""
        return next((save.key for save in self._session.games.saves() if save.attempt.under_way), "")

    def _past_game(self, attempt: str) -> Game | None:
        """Return a stored game that is free to evaluate, because it has ended or has had help."""
        games = self._session.games
        if not ((save := games.find(attempt)) and (save.attempt.ending or save.attempt.helped)):
            self._session.messages.say(_("That game is no longer stored."))
            return None
        return games.restore(save)

    async def _open_file(self, file: GameFile) -> None:
        """Open a game file as a game of its own, as a link with moves is, unless it is stored already."""
        session, start, annotations = self._session, file.start, annotations_of(file.tree)
        attempt = new_attempt()._replace(inherited_moves=tuple(file.moves), helped=True)
        wanted = (
            start.suits,
            start.number,
            "" if start.number else str(start.given),
            attempt.inherited_moves,
        )
        earlier = self._dealer.find(
            lambda save: (
                (save.suits, save.number, save.position, save.attempt.inherited_moves) == wanted
                and save.annotations == annotations
                and not (save.attempt.played or save.attempt.open)
                and save.attempt.helped
            )
        )
        if earlier or not start.number:
            is_open = await self._dealer.open(earlier or Game(start, attempt))
        else:
            is_open = await self._dealer.deal(start.suits, start.number, attempt) == start.number
        if is_open:
            session.game.annotations = annotations
            session.game_changed()
            self._open_own_game(AnalyseGame(evaluates=True))

    def _demonstrate(self, action: Demonstrate) -> None:
        if not isinstance(self._session.mode, Analysing):
            self._board.open(self._session.game, evaluates=True)
        self._board.demonstrate(action)

    def _try_again(self, action: Retry) -> None:
        game, review = self._board.analysis.game.original, self._board.analysis.main_line.review
        numbers = sorted(review.marked, key=lambda number: (number < action.number, number))
        if mistakes := [Mistake(game.start, review, number, game.attempt.open) for number in numbers]:
            self._practice.start(TryAgain(self._session, mistakes, game.attempt.key))

    def _play_from_here(self) -> None:
        """Play on from the position shown.

        A game that has ended stays as recorded, and a new attempt continues it.
        """
        session, original = self._session, self._board.analysis.game.original
        moves = session.shown.node.moves()
        if original.attempt.key != session.game.attempt.key or original.attempt.is_over:
            game = original.continuation()
            game.tree.go_to(game.tree.add_line(moves))
            session.open(game)
            return
        game = session.game
        if not game.may_visit_line(moves):
            session.messages.say(
                _("In a strict game, you cannot undo once you have seen a new card."), Tone.REFUSAL
            )
            return
        session.enter(Playing(game))
        known = len(game.tree)
        node = game.tree.add_line(moves)
        if node.parent and (len(game.tree) > known or node.position.is_won):  # New moves count as played.
            game.tree.go_to(node.parent)
            session.play(node.move)
        else:
            session.go_to(node)

    async def _play_afresh(self) -> None:
        """Start the analysed game again, as an attempt of the player's own."""
        original = self._board.analysis.game.original
        if number := original.start.number:
            kind = Kind.OPEN if original.attempt.open else Kind.ORDINARY
            await self._dealer.deal(original.start.suits, number, new_attempt(kind))
        else:
            await self._dealer.open_position(original.start.given, original.start.origin)
