"""This module comments on moves, promotes and deletes variations, and exports the game or its position."""

from collections.abc import Callable

from spider import Unreadable
from spider.formats.game_file import GameFile
from spider.game.annotations import Annotations
from web.core.events import Event, PositionChanged
from web.core.feature import Feature
from web.core.modes import ON_ANALYSIS_BOARD
from web.core.session import Session
from web.features.analysis import annotating
from web.features.analysis.analysed_game import AnalysedGame, Place
from web.features.analysis.controller import AnalysisBoard
from web.features.analysis.views import dialogs
from web.features.analysis.views.picture import picture
from web.features.editor.words import cause
from web.i18n import names
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command, SetComment
from web.ui.markup import button
from web.ui.state import Notice, Tone

_TOPIC = "deleted"


class AnalysisEditing(Feature):
    """Each edit changes the game's annotations, from which the board then builds its tree again."""

    def __init__(self, session: Session, board: AnalysisBoard) -> None:
        super().__init__(session)
        self._board = board
        self._saving = TaskSlot()
        self._commented: annotating.Line = ()  # the moves up to the one whose comment is being edited
        self._seen = Annotations()  # as they were when that comment's dialog opened
        self._deletion: tuple[Annotations, Annotations, Place] | None = None  # before, after, and where
        commands: dict[Command, Callable[[], object]] = {
            Command.ANALYSIS_TOOLS: lambda: session.dialogs.show(dialogs.tools()),
            Command.EDIT_COMMENT: self._edit_comment,
            Command.PROMOTE_VARIATION: self._promote,
            Command.DELETE_VARIATION: self._delete,
            Command.UNDO_DELETION: self._undo_deletion,
            Command.EXPORT_GAME: self._export_game,
            Command.EXPORT_PICTURE: self._export_picture,
        }
        for command, run in commands.items():
            session.on_command(command, run, ON_ANALYSIS_BOARD)
        session.on_action(SetComment, self._set_comment, ON_ANALYSIS_BOARD)

    @property
    def _game(self) -> AnalysedGame:
        return self._board.analysis.game

    def on_event(self, event: Event) -> None:
        if isinstance(event, PositionChanged):
            self._deletion = None
            self._session.messages.retract(_TOPIC)

    def _apply(self, annotations: Annotations, place: Place) -> None:
        self._game.original.annotations = annotations
        self._board.save()
        self._board.go_to(place, summary=self._board.analysis.is_on_summary)

    def _edit_comment(self) -> None:
        game = self._game
        node = game.copy.tree.root if self._board.analysis.is_on_summary else game.subject
        self._commented, self._seen = tuple(node.moves()), game.annotations
        self._session.dialogs.show(dialogs.comment(node))

    def _set_comment(self, action: SetComment) -> None:
        game = self._game
        if game.demonstration:
            game.add_followed_line()
        # This replaces only what the dialog showed, and not what another tab has written since.
        edited = annotating.with_comment(self._seen, self._commented, action.text.strip())
        self._apply(game.original.annotations.merged(edited), game.place)

    def _promote(self) -> None:
        game, place = self._game, self._game.place
        self._apply(annotating.with_main_line(game.original.annotations, place.line, game.own_line), place)

    def _delete(self) -> None:
        game = self._game
        if not ((first := game.variation_start) and (parent := first.parent)):
            return
        before, place = game.original.annotations, game.place
        after = annotating.without_variation(game.original, tuple(first.moves()))
        sibling = next((each for each in parent.variations if each is not first), parent)
        self._apply(after, Place(tuple(game.end_of_line_through(sibling).moves()), parent.depth))
        self._deletion = before, after, place
        undo = button(_("Bring it back"), Command.UNDO_DELETION)
        self._session.messages.post(_TOPIC, Notice(_("The variation is deleted."), [undo]))

    def _undo_deletion(self) -> None:
        if self._deletion:
            before, after, place = self._deletion
            self._apply(annotating.reverted(self._game.original.annotations, before, after), place)

    def _file_name(self, extension: str) -> str:
        start = self._game.original.start
        return f"spider-{start.suits}-{start.number or 'own'}.{extension}"

    def _export_game(self) -> None:
        session, game = self._session, self._game
        session.dialogs.close()
        tree = annotating.annotated_copy(game.original, game.own_line).tree  # without any demonstration
        try:
            session.host.save_file(self._file_name("txt"), str(GameFile(game.original.start, tree)))
        except Unreadable as error:
            session.messages.say(cause(error), Tone.REFUSAL)

    def _export_picture(self) -> None:
        session, game = self._session, self._session.shown
        session.dialogs.close()
        title = f"{names.game(game.start.suits, game.start.number)} · {names.moves(game.node.depth)}"
        self._saving.start(session.host.save_picture(self._file_name("png"), picture(game.position, title)))
