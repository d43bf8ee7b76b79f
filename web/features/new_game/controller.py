"""This module handles the New game form and its shortcuts."""

from dataclasses import replace

from spider import Unreadable, parse_number
from spider.game.attempt import new_attempt
from spider.game.records import Kind
from web.core.feature import Feature
from web.core.session import Session
from web.features.dealing.controller import Dealer
from web.features.endings.endgame import Endgame
from web.features.new_game import views
from web.i18n import problems
from web.storage.saves import Save
from web.ui.actions import ChooseSuits, Command, NewGameForm
from web.ui.markup import join


class NewGame(Feature):
    """Dealing over a game that is under way gives that game up, so the player is warned or asked first."""

    def __init__(self, session: Session, dealer: Dealer, endgame: Endgame) -> None:
        super().__init__(session)
        self._dealer, self._endgame = dealer, endgame
        session.on_command(Command.NEW_DIALOG, self._show_form)
        session.on_command(Command.NEW, lambda: self._start(self._default_form(), None, warned_of=set()))
        session.on_command(Command.NEW_WITHOUT_ASKING, self._replace_game)
        session.on_action(
            ChooseSuits,
            lambda choice: self._start(
                replace(self._default_form(), suits=choice.suits), None, warned_of=set()
            ),
        )
        session.on_action(NewGameForm, self._on_form)
        self._warned_of: set[str] = set()

    def _default_form(self) -> NewGameForm:
        game = self._session.game
        return NewGameForm(game.start.suits, self._session.settings.grade, kind=game.attempt.kind)

    def _replace_game(self) -> None:
        """Start another game without the usual question, since the player can see that this one is over."""
        self._start(self._default_form(), None, warned_of={self._session.game.attempt.key})

    def _games_to_end(self, form: NewGameForm) -> list[Save]:
        """Return the games that this deal would give up.

        These are the game on the table, if it has as many suits and is not a daily game, and for a strict
        deal the strict game with as many suits.
        """
        self._session.update_save()
        on_table, is_strict = self._session.game.attempt.key, form.kind is Kind.STRICT
        return [
            save
            for save in self._session.games.under_way()
            if save.suits == form.suits
            and save.length  # A correction can take every move back.
            and ((save.key == on_table and not save.attempt.daily) or (is_strict and save.attempt.strict))
        ]

    def _can_finish(self, to_give_up: list[Save]) -> bool:
        return self._endgame.can_finish and any(
            save.key == self._session.game.attempt.key for save in to_give_up
        )

    def _show_form(self) -> None:
        session, form = self._session, self._default_form()
        unfinished = (save for save in session.games.saves() if save.has_own_work and not save.attempt.ending)
        others = [save for save in unfinished if save.key != session.game.attempt.key]
        session.dialogs.show(views.new_game(form, others))
        self._on_form(form)

    def _on_form(self, form: NewGameForm) -> None:
        view = self._session.view
        view.fill(views.NEW_ERROR, join([]))
        if not form.sent:
            view.fill(views.KIND_NOTE, views.about_kind(form.kind))
            to_give_up = self._games_to_end(form)
            self._warned_of = {save.key for save in to_give_up}
            view.fill(views.NEW_WARNING, views.warning(to_give_up, can_finish=self._can_finish(to_give_up)))
            return
        try:
            number = (
                parse_number(form.number) if form.number.strip() and form.kind is not Kind.STRICT else None
            )
        except Unreadable as error:
            view.fill(views.NEW_ERROR, join([problems.cause(error)]))
            return
        if form.grade != self._session.settings.grade:
            self._session.change_settings(grade=form.grade)
        self._start(form, number, self._warned_of)

    def _start(self, form: NewGameForm, number: int | None, warned_of: set[str]) -> None:
        async def deal() -> None:
            if not await self._may_end(to_give_up := self._games_to_end(form), warned_of):
                return
            is_dealt = await self._dealer.deal(form.suits, number, new_attempt(form.kind), to_give_up)
            if is_dealt and form.suits > 1:  # Whoever chooses more suits knows the rules.
                self._session.dispatch(Command.TUTORIAL_END)

        self._dealer.start(deal())

    async def _may_end(self, to_give_up: list[Save], warned_of: set[str]) -> bool:
        question = views.confirm(to_give_up, can_finish=self._can_finish(to_give_up))
        return {save.key for save in to_give_up} <= warned_of or await self._session.dialogs.confirm(question)
