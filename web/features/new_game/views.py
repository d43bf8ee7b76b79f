"""This module builds the New game form, and its warnings about games that are under way."""

from collections.abc import Sequence

from spider.cards import SUIT_COUNTS, SUITS
from web.i18n import names
from web.i18n.catalogue import _, pgettext, sentences
from web.storage.saves import Save
from web.storage.settings import CHOICES
from web.ui.actions import Command, NewGameForm, Resume
from web.ui.markup import (
    Markup,
    Screen,
    button,
    join,
    primary,
    question,
    radios,
    row_button,
    switch,
    tag,
)

NEW_WARNING, NEW_ERROR = "new-warning", "new-error"


def _suit_label(suits: int) -> Markup:
    marks = (tag("span", data_face=f"A{suit}") for suit in SUITS[:suits])
    return join([tag("span", *marks, class_="marks"), names.suit_count(suits)])


def _name(save: Save) -> str:
    return names.game(save.suits, save.number, save.attempt.daily, strict=save.attempt.strict)


def _progress(save: Save) -> str:
    helped = [_("with help")] if save.attempt.helped else []
    return " · ".join([names.moves(save.length), names.duration(save.attempt.seconds), *helped])


def new_game(form: NewGameForm, under_way: Sequence[Save]) -> Screen:
    number = tag(
        "input",
        type="text",
        name="number",
        inputmode="numeric",
        autocomplete="off",
        placeholder=_("Empty for a random game"),
        aria_describedby=NEW_ERROR,
        disabled=form.strict,
    )
    pysol = switch("pysol", pgettext("whose game number it is", "PySolFC’s"), "", on=False)
    grades = {grade: names.grade(grade) for grade in CHOICES["grade"]}
    fields = tag(
        "form",
        radios(
            _("Suits"), "suits", {str(suits): _suit_label(suits) for suits in SUIT_COUNTS}, str(form.suits)
        ),
        radios(_("Difficulty"), "grade", grades, form.grade, id="grades"),
        tag("div", tag("label", _("Game number"), number, class_="field"), pysol, class_="numbering"),
        switch(
            "strict",
            _("Strict"),
            _("No hint, coach or restart, and no undo past a new card"),
            on=form.strict,
        ),
        tag("p", id=NEW_ERROR, class_="warning", role="alert"),
        tag("p", id=NEW_WARNING, class_="warning", role="status"),
        tag("button", _("Deal"), type="submit", class_="primary", autofocus=True),
        id="new-game",
    )
    daily = tag(
        "div",
        row_button("daily", _("Daily game"), _("The same game for everyone"), Command.DAILY),
        row_button(
            "edit", _("Your own position"), _("From another program, or a real table"), Command.ENTER_POSITION
        ),
        class_="rows",
    )
    others = [row_button("play", _name(save), _progress(save), Resume(save.key)) for save in under_way]
    continuing = [tag("h3", _("Or continue")), tag("div", *others, class_="rows")] if others else []
    return Screen("new", _("New game"), [fields, daily, *continuing])


def _endings(to_give_up: Sequence[Save], can_finish: bool) -> list[str]:
    ends = _("You have a game under way: {game} ({progress}). Dealing abandons it, and ends any streak.")
    own = _("You have a game under way: {game} ({progress}). Dealing abandons it.")
    said = [
        (ends if save.sets_records else own).format(game=_name(save), progress=_progress(save))
        for save in to_give_up
    ]
    return [*said, _("It is as good as won: Finish plays the rest.")] if can_finish else said


def warning(to_give_up: Sequence[Save], *, can_finish: bool) -> Markup:
    finish = button(_("Finish"), Command.FINISH) if can_finish else ""
    return join([sentences(_endings(to_give_up, can_finish)), finish])


def confirm(to_give_up: Sequence[Save], *, can_finish: bool) -> Screen:
    deal = _("Deal the new game")
    answers = (
        [button(deal, Command.YES), primary(_("Finish"), Command.FINISH)]
        if can_finish
        else [primary(deal, Command.YES)]
    )
    return question(
        "leave", _("Leave your game?"), _endings(to_give_up, can_finish), _("Keep playing"), *answers
    )
