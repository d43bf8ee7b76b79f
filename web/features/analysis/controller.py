"""This module moves through the game on the analysis board, and shows the pane."""

from collections.abc import Callable
from functools import partial

from spider import Move, format_moves, parse_move, parse_moves
from spider.game.game import Game
from web.core.events import Event, GameOpened, Jumped, MoveMade, PositionChanged, Signal
from web.core.feature import Feature
from web.core.line_player import LinePlayer
from web.core.modes import ON_ANALYSIS_BOARD, OPEN_PANE, Analysing, Playing
from web.core.session import Session
from web.features.analysis.analysed_game import Place
from web.features.analysis.analysis import Analysis
from web.features.analysis.views import pane
from web.features.analysis.views.move_list import MoveList
from web.formats import typed_json
from web.i18n.catalogue import _
from web.ui.actions import AnalyseGame, Command, Demonstrate, PointAtMove, Seek, ShowSection, Skip
from web.ui.state import Tone

STEP_SECONDS = 1.4  # between the moves of a demonstration
LONG_LINE = 12  # moves, from which a demonstration plays twice as fast


class AnalysisBoard(Feature):
    """The board has at most one analysis open, and within it at most one demonstration."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._analysis: Analysis | None = None
        self._player = LinePlayer(session.step_forward, STEP_SECONDS)
        self._move_list = MoveList()
        self._section = pane.EXPLANATION
        self._pointed: Move | None = None
        self._way_home = ""  # the attempt that the player left to look at someone else's game
        self._spoken = ""
        commands: dict[Command, Callable[[], object]] = {
            Command.SUMMARY: lambda: self.seek(self._played_on_main_line, summary=True),
            Command.ANALYSIS_BACK: self._back,
            Command.EVALUATE: self._turn_evaluation_on,
            Command.LOOK_HARDER: self._and_show(lambda: self.analysis.main.look_harder()),
            Command.THINK_LONGER: self._and_show(lambda: self.analysis.candidates.toggle_thinking()),
            Command.TOGGLE_SOLVER: self._and_show(lambda: self.analysis.candidates.toggle_solver()),
        }
        for command, run in commands.items():
            session.on_command(command, run, ON_ANALYSIS_BOARD)
        session.on_command(Command.PLAY_OR_PAUSE, self._play_or_pause, ON_ANALYSIS_BOARD, interrupts=False)
        session.on_action(Seek, lambda action: self.seek(action.played, action.line), ON_ANALYSIS_BOARD)
        session.on_action(Skip, self._skip, ON_ANALYSIS_BOARD)
        session.on_action(PointAtMove, self._point, ON_ANALYSIS_BOARD, interrupts=False)
        session.on_action(ShowSection, self._show_section, ON_ANALYSIS_BOARD, interrupts=False)

    @property
    def analysis(self) -> Analysis:
        assert self._analysis, "the analysis board is not open"
        return self._analysis

    def on_event(self, event: Event) -> None:
        if not self._analysis:
            return
        if not isinstance(self._session.mode, Analysing):
            if isinstance(event, PositionChanged):  # Any other event comes while the board is still opening.
                self._close()
                self._session.view.show_analysis(None)
        elif isinstance(event, PositionChanged):
            self._pointed, self._analysis.is_on_summary = None, False
            self._follow_position(event)
        elif event is Signal.INTERRUPTED and self._player.is_playing:
            self._player.stop()
            self._update()
        elif event is Signal.SETTINGS_CHANGED:  # The language may have changed.
            self._move_list = MoveList()
            self.show()
        elif event is Signal.GAME_CHANGED:
            self._follow_changes()

    # Opening and closing.

    def open(self, game: Game, *, evaluates: bool, way_home: str = "") -> None:
        """Start on another game. The caller then chooses what to show of it."""
        self._close()
        self._analysis, self._way_home = (
            Analysis(self._session, game, self.show, evaluates=evaluates),
            way_home,
        )
        self._section = pane.EXPLANATION if evaluates else pane.MOVES

    def _close(self) -> None:
        self._player.stop()
        if self._analysis:
            self._analysis.close()
        self._analysis, self._spoken, self._move_list = None, "", MoveList()

    def _turn_evaluation_on(self) -> None:
        session, analysis = self._session, self.analysis
        if analysis.game.original.attempt.is_restricted:
            session.messages.say(_("A strict game cannot be evaluated until it has ended."), Tone.REFUSAL)
            return
        session.mark_helped()
        analysis.evaluates, self._section = True, pane.EXPLANATION
        self._show_position()

    # Moving about.

    @property
    def _played_on_main_line(self) -> int:
        """Return how many moves lead to the position shown, or to where its line leaves the main line."""
        game = self.analysis.game
        return min(game.node.depth, game.fork)

    def seek(self, played: int, line: int | None = None, *, summary: bool = False) -> None:
        """Go to the position after that many moves of the line that ends at a serial, or of the main line."""
        game = self.analysis.game
        ends = (node for node in game.copy.tree.nodes() if node.serial == line)
        end = next(ends, game.main_end) if line is not None else game.main_end
        if game.demonstration and end is game.line_end and played >= game.demonstration.start.played:
            game.follow(end, played)
            self._show_position()
        else:
            self.go_to(Place(tuple(end.moves()), played), summary=summary)

    def go_to(self, place: Place, *, summary: bool = False) -> None:
        """Leave any demonstration, and show a place."""
        self._session.dialogs.close()
        self._player.stop()
        self.analysis.game.go_to(place)
        self._show_position(summary=summary)

    def _show_position(self, *, summary: bool = False) -> None:
        analysis = self.analysis
        self._session.enter(Analysing(self._session.game, analysis.game.copy))
        if summary and analysis.evaluates and analysis.game.main_end.parent:
            analysis.is_on_summary, self._section = True, pane.EXPLANATION
            self.show()

    def _skip(self, skip: Skip) -> None:
        analysis, game = self.analysis, self.analysis.game
        if skip.to_moment and not (game.is_in_variation or game.demonstration):
            stops, played = analysis.main_line.moments(), game.node.depth
            self.seek(next((stop for stop in stops[:: skip.by] if (stop - played) * skip.by > 0), played))
        else:
            first = game.demonstration.start.played if game.demonstration else game.fork
            is_jump = skip.to_moment and game.node.depth > first
            played = game.line_end.depth if skip.to_moment and skip.by > 0 else game.node.depth + skip.by
            played = first if is_jump and skip.by < 0 else played
            game.follow(game.line_end, max(played, first) if game.demonstration else played)
            self._show_position()

    def _back(self) -> None:
        game = self.analysis.game
        if game.demonstration:
            self.go_to(game.demonstration.origin)
        elif game.is_in_variation:
            self.seek(self._played_on_main_line)
        else:
            self._session.enter(Playing(self._session.game))

    def _follow_position(self, event: GameOpened | MoveMade | Jumped) -> None:
        """Work out which line is being followed, now that the position has changed."""
        game, node = self.analysis.game, self._session.shown.node
        if node not in game.line_end.path():
            game.line_end = game.end_of_line_through(node)
            if isinstance(event, MoveMade):
                game.add_followed_line()
                self.save()
            if game.demonstration or game.is_stale:
                self.go_to(game.place)
                return
        elif game.demonstration and node.depth < game.demonstration.start.played:
            self.go_to(Place(game.demonstration.origin.line, node.depth))
            return
        elif not (game.demonstration or game.is_in_variation):
            game.follow(game.main_end, node.depth)
        self._update()

    # Changes to the game.

    def save(self) -> None:
        """Save the analysed game, after a change to its annotations."""
        session, game = self._session, self.analysis.game.original
        # A game that has ended may have been erased, and must not come back.
        session.data.save(game, only_update=game is not session.game or bool(game.attempt.ending))
        if not session.games.find(game.attempt.key):
            session.messages.warn("error", _("That game is no longer stored."))

    def _follow_changes(self) -> None:
        """Show what another tab or an import has added."""
        analysis, game = self.analysis, self.analysis.game
        if game.is_stale and not game.demonstration:
            game.go_to(game.place)
            self._show_position(summary=analysis.is_on_summary)

    # Demonstrations.

    def demonstrate(self, action: Demonstrate) -> None:
        session, game, moves = self._session, self.analysis.game, parse_moves(action.moves)
        session.dialogs.close()
        self._player.stop()
        game.demonstrate(action.kind, parse_moves(action.before), moves)
        if refusal := Analysing(session.game, game.copy).move_refusal(moves[0]):
            self._back()
            session.messages.say(refusal, Tone.REFUSAL)
            return
        self._section = pane.EXPLANATION
        self._start_playing()
        self._show_position()

    def _start_playing(self) -> None:
        game = self.analysis.game
        rest = game.line_end.moves()[game.node.depth :]
        self._player.seconds = STEP_SECONDS / (2 if len(rest) >= LONG_LINE else 1)
        self._player.play(rest)

    def _play_or_pause(self) -> None:
        if self._player.is_playing:
            self._player.stop()
        elif self.analysis.game.demonstration:
            self._start_playing()
        self._update()

    # Showing.

    def _and_show(self, change: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            change()
            self.show()

        return run

    def _point(self, action: PointAtMove) -> None:
        move = parse_move(action.move) if action.move else None
        self._pointed = None if move and self._session.shown.position.refusal(move) else move
        self.show()

    def _show_section(self, action: ShowSection) -> None:
        self._section = action.section
        self.show()

    def _update(self) -> None:
        self.analysis.update(wants_candidates=not self._player.is_playing)
        self.show()

    def _reopening(self) -> AnalyseGame:
        """Return the action that brings the board back to where it is, after a reload."""
        analysis, game = self.analysis, self.analysis.game
        line, played = game.demonstration.origin if game.demonstration else game.place
        key = game.original.attempt.key
        return AnalyseGame(key, played, analysis.evaluates, format_moves(line), analysis.is_on_summary)

    def show(self) -> None:
        session, analysis = self._session, self._analysis
        if not analysis or not isinstance(session.mode, Analysing):
            return
        view = pane.PaneView(
            analysis, self._played_on_main_line, self._section, self._player.is_playing, self._way_home
        )
        said = pane.commentary_for(view)
        session.view.show_analysis(pane.state(view, said, self._move_list))
        suggestion, played = (self._pointed, None) if self._pointed else (said.suggestion, said.played)
        session.show(session.scene._replace(suggestion=suggestion, played=played, is_mistake=said.is_mistake))
        session.host.set_tab_value(OPEN_PANE, typed_json.dumps(self._reopening()))
        if said.spoken != self._spoken:
            self._spoken = said.spoken
            session.view.after_frame(partial(session.view.announce, said.spoken))
