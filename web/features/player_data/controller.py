"""This module handles export, import and erasing."""

from spider import MAX_POSITION_BYTES, Unreadable, read_sketch
from spider.errors import ParseProblem
from spider.formats.problems import FormatProblem
from spider.game.attempt import new_attempt
from web.core.feature import Feature
from web.core.modes import Playing
from web.core.session import Session
from web.features.dealing.controller import Dealer
from web.features.dealing.open_guard import mark_stored_games
from web.features.dealing.strict_guard import exposed_strict_games, may_show
from web.features.player_data import eviction, eviction_views, views
from web.features.player_data.words import import_summary
from web.formats.errors import DataProblem
from web.i18n import problems
from web.i18n.catalogue import _
from web.storage import backup
from web.storage.progress import ProgressStore
from web.tasks import TaskSlot
from web.ui.actions import Command, Dismiss, ImportFile

_FILE_NAME = "spider-solitaire.json"
_NOT_POSITIONS = (
    ParseProblem.NO_POSITION,
    FormatProblem.NO_LABEL,
    FormatProblem.TOO_LONG,
    FormatProblem.TOO_FEW_COLUMNS,
    ParseProblem.PICTURE,
    ParseProblem.EXPORT,
    FormatProblem.OTHER_FILE,
    FormatProblem.DOCUMENT_TYPE,
)


class YourData(Feature):
    """The Your data dialog exports, imports and erases what is stored on this device."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._dealer = dealer
        self._working = TaskSlot()
        session.on_command(Command.DATA, self._show)
        session.on_command(Command.PROTECT_DATA, self._advise)
        session.on_command(Command.EXPORT, self._export)
        session.on_command(Command.IMPORT, lambda: session.host.choose_file("import-file"))
        session.on_command(Command.ERASE, lambda: self._working.start(self._erase()))
        session.on_action(ImportFile, lambda file: self._working.start(self._import(file)))

    def _show(self, outcome: str = "", *, offers_editor: bool = False) -> None:
        megabytes = backup.MAX_IMPORT_BYTES // 10**6
        self._session.dialogs.show(views.data(megabytes, outcome, offers_editor=offers_editor))

    def _advise(self) -> None:
        host = self._session.host
        self._session.dispatch(Dismiss(eviction.TOPIC))
        self._session.dialogs.show(eviction_views.advice(host.browser_kind, can_install=host.can_install))

    def _export(self) -> None:
        self._session.update_save()
        self._session.host.save_file(_FILE_NAME, backup.export(self._session.data))

    async def _import(self, file: ImportFile) -> None:
        try:
            outcome = import_summary(backup.merge(self._session.data, await _read_backup(file)))
        except Unreadable as error:
            if error.code in (DataProblem.NOT_JSON, DataProblem.NOT_OUR_DATA) and await _is_position(file):
                text = _("Nothing was imported. That file is a position, so open it under Your own position.")
                self._show(text, offers_editor=True)
                return
            outcome = _("Nothing was imported. {cause}").format(cause=problems.cause(error))
        mark_stored_games(self._session, self._session.data.open_numbers())
        self._session.storage_changed()
        await self._protect_strict_games()
        self._show(outcome)

    async def _protect_strict_games(self) -> None:
        """Have the player give up an imported strict game whose deal is on the table, or go over to it."""
        session = self._session
        if not await may_show(session, session.game):
            keys = {save.key for save in exposed_strict_games(session, session.game)}
            await self._dealer.resume(lambda save: save.key in keys)

    async def _erase(self) -> None:
        session = self._session
        if not await session.dialogs.confirm(views.confirm_erasing()):
            return
        game = session.game
        if game.attempt.ending:  # Left on the table, it would be recorded again.
            if not await self._dealer.deal(game.start.suits, None, new_attempt(game.attempt.kind)):
                return
        elif not session.is_playing:
            session.enter(Playing(game))
        session.data.erase_records()
        ProgressStore(session.data.documents).erase()
        self._show(_("Your records are erased."))


async def _read_backup(file: ImportFile) -> backup.Backup:
    backup.check_size(file.size)
    try:
        return backup.read_backup(await file.read())
    except OSError:
        raise Unreadable(DataProblem.FILE_UNREADABLE) from None


async def _is_position(file: ImportFile) -> bool:
    """Return whether the file holds a position, even one with a mistake in it, which the editor will name."""
    if file.size > MAX_POSITION_BYTES:
        return False
    try:
        read_sketch(await file.read())
    except Unreadable as error:
        return error.code not in _NOT_POSITIONS and error.arguments.get("program") != "XML"
    return True
