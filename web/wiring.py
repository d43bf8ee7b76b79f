"""This module creates every feature of a session, and fixes the order in which they get each event.

The imports inside functions are lazy: the build puts what only they reach into the lazy pack.
"""

from web.core.events import Listener
from web.core.feature import Feature
from web.core.lazy_features import LazyFeatures
from web.core.session import Session
from web.features.can_i_win.badge import Badge
from web.features.dealing.controller import Dealer
from web.features.dealing.prover import Prover
from web.features.endings.endgame import Endgame
from web.features.endings.loss_notice import LossNotice
from web.features.endings.win import Win
from web.features.help.tutorial import Tutorial
from web.features.history.controller import UndoRedo
from web.features.language.controller import Languages
from web.features.own_position.controller import OwnPosition
from web.features.play.announcer import Announcer
from web.features.play.controller import CardMoves
from web.features.play.cues import Cues
from web.features.play.header import Header
from web.features.player_data.cleanup import StorageCleanup
from web.features.player_data.eviction import EvictionWarning
from web.features.player_data.low_room import LowRoomWarning
from web.features.startup.router import Router


def wire(session: Session, *browser_listeners: Listener) -> Router:
    """Add the features to the session, and return the router, which opens the first game."""
    prover, undo_redo, endgame = Prover(session), UndoRedo(session), Endgame(session)
    dealer = Dealer(session, prover)

    def hint() -> list[Feature]:
        from web.features.hint.controller import Hints

        return [Hints(session)]

    def dialogs() -> list[Feature]:
        from web.features.can_i_win.controller import CanIWin
        from web.features.daily.controller import Daily
        from web.features.endings.controller import Endings
        from web.features.help.controller import HowToPlay
        from web.features.language.dialog import LanguageDialog
        from web.features.menu.controller import Menu
        from web.features.new_game.controller import NewGame
        from web.features.player_data.controller import YourData
        from web.features.settings.controller import SettingsDialog
        from web.features.sharing.controller import Sharing
        from web.features.statistics.controller import Statistics

        return [
            CanIWin(session),
            Daily(session, dealer),
            Endings(session, dealer),
            HowToPlay(session),
            LanguageDialog(session),
            Menu(session),
            NewGame(session, dealer, endgame),
            SettingsDialog(session),
            Sharing(session),
            Statistics(session, prover),
            YourData(session, dealer),
        ]

    def analysis_and_learning() -> list[Feature]:
        from web.features.analysis.controller import AnalysisBoard
        from web.features.analysis.editing import AnalysisEditing
        from web.features.analysis.opening import AnalysisOpening
        from web.features.learn.controller import Learn
        from web.features.practice.controller import Practice

        board, practice = AnalysisBoard(session), Practice(session)
        return [
            board,
            AnalysisOpening(session, board, practice, dealer),
            AnalysisEditing(session, board),
            practice,
            Learn(session, practice),
        ]

    def editor() -> list[Feature]:
        from web.features.editor.controller import Editor
        from web.features.editor.pysol import PysolGames
        from web.features.own_position.corrections import Corrections
        from web.features.own_position.naming import CardNaming
        from web.features.own_position.win_counter import WinCounter

        naming = CardNaming(session)
        return [
            Editor(session, dealer),
            PysolGames(session, dealer),
            naming,
            Corrections(session, naming),
            WinCounter(session),
        ]

    session.add_listeners(
        # Whatever holds cards comes first, so that the others see a table at rest.
        *browser_listeners,
        CardMoves(session),
        dealer,
        undo_redo,
        Header(session, undo_redo),
        # These post notices. Of two that are equally important, the later one shows.
        Tutorial(session, dealer),
        LowRoomWarning(session),
        OwnPosition(session),
        Badge(session),
        endgame,
        Win(session),
        LossNotice(session),
        EvictionWarning(session),
        # These can wait until the board has been drawn.
        Cues(session),
        Announcer(session),
        prover,
        StorageCleanup(session),
        Languages(session),
        LazyFeatures(session, hint, dialogs, analysis_and_learning, editor),
    )
    return Router(session, dealer)
