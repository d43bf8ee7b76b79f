"""This module builds the New game form, and its warnings about games that are under way."""

from collections.abc import Sequence

from spider.cards import SUIT_COUNTS, SUITS
from spider.game.records import Kind
from web.i18n import names
from web.i18n.catalogue import N_, _, sentences
from web.storage.saves import Save
from web.storage.settings import CHOICES
from web.ui.actions import Command, NewGameForm, Resume
from web.ui.markup import (
    Markup,
    Screen,
    button,
    folded,
    join,
    note,
    primary,
    question,
    radios,
    row_button,
    tag,
)

NEW_WARNING, NEW_ERROR, KIND_NOTE = "new-warning", "new-error", "kind-note"

_KINDS = {
    Kind.ORDINARY: N_("The usual game, with hints and as much undo as you like."),
    Kind.OPEN: N_("You can read every card, so luck plays no part. The rules stay the same."),
    Kind.STRICT: N_("No hints or restart, and no undo once you have seen a new card."),
}


def _suit_label(suits: int) -> Markup:
    marks = (tag("span", data_face=f"A{suit}") for suit in SUITS[:suits])
    return join([tag("span", *marks, class_="marks"), names.suit_count(suits)])


def suit_choice(chosen: int) -> Markup:
    return radios(_("Suits"), "suits", {str(suits): _suit_label(suits) for suits in SUIT_COUNTS}, str(chosen))


def _name(save: Save) -> str:
    return names.game(save.suits, save.number, save.attempt.daily, save.attempt.kind)


def _progress(save: Save) -> str:
    helped = [_("with help")] if save.attempt.helped else []
    return " · ".join([names.moves(save.length), names.duration(save.attempt.seconds), *helped])


def about_kind(kind: Kind) -> Markup:
    return join([_(_KINDS[kind])])


def new_game(form: NewGameForm, under_way: Sequence[Save]) -> Screen:
    number = tag(
        "input",
        type="text",
        name="number",
        inputmode="numeric",
        autocomplete="off",
        placeholder=_("Leave empty for a random game"),
        aria_describedby=NEW_ERROR,
        disabled=form.kind is Kind.STRICT,
    )
    kinds = {kind.value: names.game_kind(kind) for kind in Kind}
    grades = {grade: names.grade(grade) for grade in CHOICES["grade"]}
    fields = tag(
        "form",
        suit_choice(form.suits),
        tag("div", radios(_("Kind of game"), "kind", kinds, form.kind), note(id=KIND_NOTE, role="status")),
        folded(
            _("Difficulty and game number"),
            tag(
                "div",
                radios(_("Difficulty"), "grade", grades, form.grade, id="grades"),
                note(_("Easy, Medium and Hard compare games that have the same number of suits.")),
            ),
            tag("label", _("Game number"), number, class_="field"),
            is_open=form.grade != "any",
        ),
        tag("p", id=NEW_ERROR, class_="warning", role="alert"),
        tag("p", id=NEW_WARNING, class_="warning", role="status"),
        tag("button", _("Start game"), type="submit", class_="primary", autofocus=True),
        id="new-game",
    )
    daily = row_button("daily", _("Daily game"), _("The same game for everyone"), Command.DAILY)
    others = [row_button("play", _name(save), _progress(save), Resume(save.key)) for save in under_way]
    continuing = [tag("h3", _("Or continue")), tag("div", *others, class_="rows")] if others else []
    return Screen("new", _("New game"), [fields, tag("div", daily, class_="rows"), *continuing])


def _endings(to_give_up: Sequence[Save], can_finish: bool) -> list[str]:
    ends = _("This gives up your unfinished game ({game}), which counts as a loss.")
    own = _("This gives up your unfinished game ({game}).")
    said = [(ends if save.sets_records else own).format(game=_name(save)) for save in to_give_up]
    return [*said, _("It is as good as won, and Finish will play the rest for you.")] if can_finish else said


def warning(to_give_up: Sequence[Save], *, can_finish: bool) -> Markup:
    finish = button(_("Finish"), Command.FINISH) if can_finish else ""
    return join([sentences(_endings(to_give_up, can_finish)), finish])


def confirm(to_give_up: Sequence[Save], *, can_finish: bool) -> Screen:
    start = _("Start a new game")
    answers = (
        [button(start, Command.YES), primary(_("Finish"), Command.FINISH)]
        if can_finish
        else [primary(start, Command.YES)]
    )
    return question(
        "leave", _("Leave your game?"), _endings(to_give_up, can_finish), _("Keep playing"), *answers
    )
