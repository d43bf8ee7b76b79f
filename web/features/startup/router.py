"""This module decides which game an address opens."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from spider import Move, Sketch, Unreadable
from spider.formats.reading import pysol_start
from spider.game.attempt import new_attempt
from spider.game.game import Game
from spider.game.records import Kind
from spider.game.start import Start
from web.core.feature import Feature
from web.core.modes import EDITOR_TEXT, OPEN_PANE
from web.core.session import Session
from web.features.dealing.controller import Dealer
from web.formats import typed_json
from web.formats.links import Link, PuzzleLink, parse_link
from web.i18n import names, problems, shell
from web.i18n.catalogue import _
from web.storage.saves import Save
from web.tasks import TaskSlot
from web.ui.actions import AnalyseGame, Command, PlayPuzzles, Reopening
from web.ui.markup import primary
from web.ui.state import Importance, Notice, Tone

FIRST_VISIT_SUITS = 1


class FirstDeal(NamedTuple):
    """This is the deal that a newcomer has been looking at while Python loaded."""

    suits: int
    number: int
    proof: tuple[Move, ...]


class Address(NamedTuple):
    """An address is the page's URL, together with how the tab came to it."""

    query: str = ""
    fragment: str = ""  # what follows the #
    reloaded: bool = False
    attempt: str = ""  # what this tab showed before it was reloaded
    opening: FirstDeal | None = None


class Router(Feature):
    """A link never ends a game, and never takes over a game that it does not name."""

    def __init__(self, session: Session, dealer: Dealer) -> None:
        super().__init__(session)
        self._dealer = dealer
        self._routing = TaskSlot()

    def open_address(self, address: Address) -> None:
        self._routing.start(self._route(address))

    async def _route(self, address: Address) -> None:
        session, pane = self._session, self._session.host.get_tab_value(OPEN_PANE)
        link, puzzle = self._read(address.query), None
        try:
            if isinstance(link, PuzzleLink):  # It opens over the player's own game.
                puzzle, link = PlayPuzzles(link.number), None
                await self._dealer.resume(lambda save: save.key == address.attempt)
            if link and link.position:
                await self._open_position(link.position)
            elif link and link.pysol:
                link = link if await self._open_pysol(link) else None
            elif link and link.number and not await self._resume_own(address, link):
                await self._follow(link, link.number)
            suits = link.suits if link and not link.number else None
            if suits and address.attempt and not session.mode.game:  # An entered position has no number.
                await self._dealer.resume(lambda save: save.key == address.attempt)
            wants_open = bool(link and suits and link.open)
            if session.mode.game or await self._resume_latest(suits, only_open=wants_open):
                return
            if suits and wants_open:
                await self._dealer.deal(suits, None, new_attempt(Kind.OPEN))
            elif last := next(session.games.saves(), None):
                await self._dealer.deal(suits or last.suits, None, new_attempt(last.attempt.kind))
            elif opening := address.opening:
                session.open(
                    Game(Start.numbered(opening.suits, opening.number), new_attempt(), opening.proof)
                )
                if opening.suits > (suits or FIRST_VISIT_SUITS):  # They chose it while the page loaded.
                    session.dispatch(Command.TUTORIAL_END)
            else:
                await self._dealer.deal(suits or FIRST_VISIT_SUITS, None, new_attempt())
        finally:
            if not session.mode.game:
                retry = primary(_(shell.RETRY), Command.RELOAD)
                session.messages.post(
                    "failed", Notice(_(shell.LOAD_FAILED), [retry], importance=Importance.HIGH)
                )
            elif address.reloaded and session.host.get_tab_value(EDITOR_TEXT) is not None:
                session.dispatch(Command.ENTER_POSITION)
            else:
                session.host.set_tab_value(EDITOR_TEXT, None)
                if address.reloaded and pane and session.game.attempt.key == address.attempt:
                    session.dispatch(typed_json.loads(Reopening, pane))
                elif puzzle:
                    session.dispatch(puzzle)

    async def _open_position(self, sketch: Sketch, origin: str = "") -> None:
        wanted = str(sketch), origin
        if not await self._dealer.resume(
            lambda save: (save.position, save.origin) == wanted and not save.attempt.ending
        ):
            await self._dealer.open_position(sketch, origin)

    async def _open_pysol(self, link: Link) -> bool:
        """Open a game by its number in PySolFC, and return whether that number could be dealt."""
        try:
            await self._session.host.load_lazy_pack()
            start = pysol_start(link.suits, link.pysol)
        except OSError:
            self._session.messages.warn("link", problems.not_downloaded())
        except Unreadable as error:
            self._refuse(error)
        else:
            await self._open_position(start.given, start.origin)
            return True
        return False

    def _read(self, query: str) -> Link | PuzzleLink | None:
        try:
            return parse_link(query)
        except Unreadable as error:
            self._refuse(error)
            return None

    def _refuse(self, error: Unreadable) -> None:
        text = _("That link cannot be opened. {cause}").format(cause=problems.cause(error))
        self._session.messages.warn("link", text)

    async def _resume_latest(self, suits: int | None, *, only_open: bool = False) -> bool:
        def is_wanted(save: Save) -> bool:
            return (
                suits in (None, save.suits)
                and (save.attempt.open or not only_open)
                and _was_left_on_table(save)
            )

        return await self._dealer.resume(is_wanted)

    async def _resume_own(self, address: Address, link: Link) -> bool:
        """Resume a game if the page wrote this address itself, as after a reload or from a bookmark."""
        resume, is_named = self._dealer.resume, _matches(link)
        if link != Link(link.suits, link.number, open=link.open):
            return False
        if address.attempt and await resume(lambda save: save.key == address.attempt and is_named(save)):
            return True
        if address.fragment == self._session.device.bookmark_tag(str(link)):
            # Once its game has ended, a bookmark means the site.
            return await resume(
                lambda save: is_named(save) and not save.attempt.ending
            ) or await self._resume_latest(None)
        return address.reloaded and await resume(is_named)

    async def _follow(self, link: Link, number: int) -> None:
        session, is_named = self._session, _matches(link)
        today = session.clock.date_of(session.clock.now())
        if link.daily > today.isoformat():
            text = _("The daily game of {date} has not come yet, so this counts as a normal game.")
            session.messages.warn("link", text.format(date=names.long_date(date.fromisoformat(link.daily))))
            link = link._replace(daily="")

        def is_linked(save: Save) -> bool:
            attempt = save.attempt
            if (
                not is_named(save)
                or attempt.ending
                or attempt.continues
                or attempt.inherited_moves != link.moves
            ):
                return False
            is_fair = bool(link.moves) or not (link.result and attempt.helped)  # A challenge is met unaided.
            return is_fair and link.daily in ("", attempt.daily)

        if game := self._dealer.find(is_linked):
            if not await self._dealer.open(game):
                return
            if link.moves:
                session.go_to(game.tree.add_line(link.moves))
        else:
            # A date's game is under way only once, so a second try beside it is an ordinary game.
            days = {save.attempt.daily for save in session.games.under_way() if is_named(save)}
            terms = new_attempt()._replace(
                open=link.open,
                daily="" if link.daily in days else link.daily,
                inherited_moves=link.moves,
                helped=bool(link.moves),
            )
            if await self._dealer.deal(link.suits, number, terms) != number:
                return
        if link.review is not None:
            session.dispatch(AnalyseGame(played=link.review, evaluates=True))
        elif link.result:
            session.game.accept(link.result)
            session.game_changed()
            text = _("Whoever sent this link won with {moves}, in a time of {time}. Now it is your turn.")
            moves, time = names.moves(link.result.moves), names.duration(link.result.seconds)
            session.messages.say(text.format(moves=moves, time=time), Tone.ADVICE)


def _matches(link: Link) -> Callable[[Save], bool]:
    return lambda save: (save.suits, save.number, save.attempt.open) == (link.suits, link.number, link.open)


def _was_left_on_table(save: Save) -> bool:
    """Return whether the game stayed on the table when it was last played, as against being dealt over."""
    attempt = save.attempt
    return not attempt.ending or bool(attempt.win) or attempt.resigned
