"""Your data: export, import and erase."""

from spider import MAX_POSITION_BYTES, Unreadable, read_sketch
from spider.errors import ParseProblem
from web.features.dealer import Dealer, new_attempt
from web.features.own_position import load_editor
from web.model.actions import Command, ImportFile
from web.model.flaws import DataProblem
from web.screens import menus
from web.session.errand import Errand
from web.session.modes import Playing
from web.session.session import Session
from web.storage import backup
from web.words import problems
from web.words.catalogue import _, ngettext, sentences

_FILE_NAME = "spider-solitaire.json"
_NOT_POSITIONS = (
    ParseProblem.NO_POSITION,
    ParseProblem.NO_LABEL,
    ParseProblem.EXPORT,
    ParseProblem.OTHER_FILE,
    ParseProblem.DOCUMENT_TYPE,
)


def _imported(news: backup.Imported) -> str:
    records, games, replays = news.records, news.games, news.replays
    said = [
        (records, ngettext("Imported {count:,} record.", "Imported {count:,} records.", records)),
        (replays, ngettext("Imported {count:,} replay.", "Imported {count:,} replays.", replays)),
        (
            games,
            ngettext(
                "Imported {count:,} game under way, which New lists.",
                "Imported {count:,} games under way, which New lists.",
                games,
            ),
        ),
        (news.settings, _("Imported your settings.")),
    ]
    counted = sentences(sentence.format(count=count) for count, sentence in said if count)
    return counted or _("Nothing new: all of that is here already.")


def install(session: Session, dealer: Dealer) -> None:
    working = Errand()

    def show(outcome: str = "", *, offers_editor: bool = False) -> None:
        megabytes = backup.MAX_IMPORT_BYTES // 10**6
        session.dialogs.show(menus.data(megabytes, outcome, offers_editor=offers_editor))

    def export() -> None:
        session.save_quietly()
        session.host.save_file(_FILE_NAME, backup.export(session.library))

    async def read(file: ImportFile) -> backup.Backup:
        backup.check_size(file.size)
        try:
            return backup.read_backup(await file.read())
        except OSError:
            raise Unreadable(DataProblem.FILE_UNREADABLE) from None

    async def is_position(file: ImportFile) -> bool:
        """Even one with a slip in it, which the editor will name."""
        if file.size > MAX_POSITION_BYTES or not await load_editor(session):
            return False
        try:
            read_sketch(await file.read())
        except Unreadable as error:
            return error.code not in _NOT_POSITIONS and error.arguments.get("program") != "XML"
        return True

    async def import_(file: ImportFile) -> None:
        try:
            outcome = _imported(backup.merge(session.library, await read(file)))
        except Unreadable as error:
            if error.code in (DataProblem.NOT_JSON, DataProblem.NOT_OUR_DATA) and await is_position(file):
                text = _(
                    "Nothing was imported. That file is a position, not an export: open it in the editor."
                )
                show(text, offers_editor=True)
                return
            outcome = _("Nothing was imported. {cause}").format(cause=problems.cause(error))
        session.storage_changed()
        show(outcome)

    async def erase() -> None:
        if not await session.dialogs.confirm(menus.confirm_erasing()):
            return
        game = session.game
        if game.attempt.ending:  # Left on the table, it would be recorded again.
            if not await dealer.deal(game.start.suits, None, new_attempt()):
                return
        elif not session.is_playing:
            session.enter(Playing(game))
        session.library.erase_records()
        show(_("Your records are erased."))

    session.on(Command.DATA, show)
    session.on(Command.EXPORT, export)
    session.on(Command.IMPORT, lambda: session.host.choose_file("import-file"))
    session.on(Command.ERASE, lambda: working.start(erase()))
    session.on_each(ImportFile, lambda file: working.start(import_(file)))
