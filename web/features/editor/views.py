"""This module builds the editor: the table so far, the pile being edited, the keypad and the text box."""

from collections.abc import Iterator

from spider import Column
from spider.cards import UNKNOWN
from spider.decks import DECKS, decks_of
from spider.errors import ParseProblem
from spider.position import COLUMNS
from web.features.editor import words
from web.features.editor.draft import Draft
from web.features.editor.fan_views import fan
from web.features.editor.keypad import KeypadState
from web.features.editor.keypad_views import keypad
from web.features.editor.refusal_views import refusal
from web.features.editor.snapshot import Snapshot
from web.i18n import names
from web.i18n.catalogue import _, ngettext, pgettext, sentences
from web.table import words as table_words
from web.table.piles import FINISHED, STOCK
from web.ui.actions import AnalyseFile, Command, CountFinished, PickPlace, PressKey, StartDraft, Template
from web.ui.markup import (
    Markup,
    Screen,
    button,
    card_face,
    icon,
    join,
    note,
    primary,
    row_button,
    suit_symbol,
    tag,
)

_PARTS = ("setup", "table", "pile", "pad", "refusal")


def frame() -> Markup:
    """Build the editor's fixed markup, which has an empty element for each of `parts`."""
    text = tag(
        "textarea",
        id="position-text",
        rows=1,
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
        aria_label=_("The position as text"),
        aria_describedby="message",
        placeholder=_("Paste a position"),
    )
    choose = button(
        join([icon("data"), _("Open a file")]), Command.CHOOSE_POSITION_FILE, id="position-choose"
    )
    keys = _(
        "Outside the text box, you can type cards onto the table: 7h is the seven of hearts,"
        " and ks.8 is the run from the king of spades down to the eight. Arrows choose the"
        " column and the card, and + and − set the face-down count."
    )
    pysol = button("PySolFC", Command.PYSOL_DIALOG, id="position-pysol")
    source = [
        text,
        tag("div", choose, pysol),
        tag("input", type="file", id="position-file", hidden=True),
        note(sentences([keys, _("Enter starts the game.")])),
    ]
    parts = (tag("div", id=f"editor-{name}") for name in _PARTS)
    return join([*parts, tag("div", *source, id="editor-source")])


def parts(now: Snapshot, pad: KeypadState, *, awaiting_run_end: bool) -> dict[str, str]:
    if now.error:
        return {f"editor-{name}": "" for name in _PARTS} | {"editor-refusal": refusal(now.error, now.typed)}
    draft = now.draft
    columns = (_column(draft, index, column) for index, column in enumerate(draft.position.columns))
    is_finished = draft.pile == FINISHED
    return {
        "editor-setup": _setup(draft),
        "editor-table": join(columns),
        "editor-pile": "" if is_finished else join([_slots(draft), _tools(draft, awaiting_run_end)]),
        "editor-pad": _finished(draft) if is_finished else keypad(pad, draft.left),
        "editor-refusal": "",
    }


def buttons(now: Snapshot) -> list[Markup]:
    """Build the buttons of the message line."""
    is_export = now.error and now.error.code is ParseProblem.EXPORT
    row = [button(_("Your data"), Command.DATA) if is_export else button(_("Close"), Command.LEAVE_EDITOR)]
    if now.has_moves and not now.is_game_file:
        row.append(button(_("Analyse"), AnalyseFile(now.typed)))
    label = _("Analyse") if now.is_game_file else pgettext("the position in the editor", "Play")
    return [*row, primary(label, Command.OPEN_POSITION, id="position-open")]


def _setup(draft: Draft) -> Markup:
    def option(deck: str) -> Markup:
        suits = names.suit_count(len(deck))
        label = suits if decks_of(len(deck)) == [deck] else f"{suits} {words.symbols(deck)}"
        return tag("option", label, value=deck, selected=deck == draft.sketch.pool.deck)

    def pile(label: str, count: int, index: int) -> Markup:
        return button(
            join([label, " ", tag("b", count)]),
            PickPlace(index),
            id=f"pile-{index}",
            aria_pressed=draft.pile == index,
        )

    return join(
        [
            tag("select", *map(option, DECKS), id="editor-deck", aria_label=_("Suits")),
            pile(_("Stock"), draft.position.rows_left, STOCK),
            pile(_("Runs"), len(draft.sketch.pool.finished), FINISHED),
        ]
    )


def _column(draft: Draft, index: int, column: Column) -> Markup:
    is_chosen = index == draft.pile
    has_room = not column.up or (is_chosen and draft.row is None and draft.to_place > 0)
    cards = fan(column, held=draft.row if is_chosen else None, has_room=has_room)
    label = table_words.column(index, column)
    if column.down and not column.up:
        label = _("Column {column} needs a face-up card.").format(column=index + 1)
    content = join([tag("b", index + 1), cards])
    return button(
        content,
        PickPlace(index),
        id=f"pile-{index}",
        aria_label=label,
        aria_pressed=is_chosen,
        tabindex=_tab_stop(is_chosen or (not index and draft.pile >= COLUMNS)),
    )


def _tab_stop(is_stop: bool) -> int:
    """Return a `tabindex`. Tab stops once in each group, and the arrow keys move within it."""
    return 0 if is_stop else -1


def _slots(draft: Draft) -> Markup:
    def slots() -> Iterator[Markup]:
        for row, card in enumerate(draft.cards):
            name = _("unknown") if card == UNKNOWN else names.card(card)
            is_down = row < draft.hidden
            label = _("Card {row}, face down: {card}") if is_down else _("Card {row}: {card}")
            yield button(
                "?" if card == UNKNOWN else card_face(card),
                PickPlace(draft.pile, row),
                id=f"slot-{row}",
                class_="down" if is_down else None,
                aria_label=label.format(row=row + 1, card=name),
                aria_pressed=row == draft.row,
                tabindex=_tab_stop(row == draft.row),
            )
        if draft.pile < COLUMNS:
            label, is_chosen = _("Add a face-up card"), draft.row is None
            yield button(
                "+",
                PickPlace(draft.pile),
                id="slot-end",
                aria_label=label,
                aria_pressed=is_chosen,
                tabindex=_tab_stop(is_chosen),
            )

    name = _("Stock") if draft.pile == STOCK else _("Column {column}").format(column=draft.pile + 1)
    return tag(
        "div",
        *slots(),
        class_="slots stock" if draft.pile == STOCK else "slots",
        role="group",
        aria_label=name,
    )


def _stepper(
    name: str, label: object, fewer: PressKey | CountFinished, more: PressKey | CountFinished
) -> Markup:
    return tag(
        "div",
        button("−", fewer, id=f"{name}-fewer", aria_label=_("Fewer")),
        tag("span", label, id=f"{name}-count"),
        button("+", more, id=f"{name}-more", aria_label=_("More")),
        class_="pager",
        role="group",
        aria_labelledby=f"{name}-count",
    )


def _tools(draft: Draft, awaiting_run_end: bool) -> Markup:
    if draft.pile == STOCK:
        count = draft.position.rows_left
        label = ngettext("{count} row to deal", "{count} rows to deal", count)
    else:
        count = draft.hidden
        label = ngettext("{count} face down", "{count} face down", count)
    return tag(
        "div",
        _stepper("hidden", label.format(count=count), PressKey("-"), PressKey("+")),
        button(_("Run to…"), PressKey("."), id="run-down", aria_pressed=awaiting_run_end),
        button(
            icon("erase"), PressKey("backspace"), id="erase", class_="repeats", aria_label=_("Erase the card")
        ),
        class_="tools",
    )


def _finished(draft: Draft) -> Markup:
    deck, finished = draft.sketch.pool

    def stepper(suit: str) -> Markup:
        mark = tag("span", suit_symbol(suit), role="img", aria_label=names.suit(suit))
        label = join([mark, finished.count(suit)])
        return _stepper(f"finished-{suit}", label, CountFinished(suit, -1), CountFinished(suit, 1))

    question = tag("p", _("How many runs of each suit have left the table?"))
    return tag("div", question, *map(stepper, deck), class_="finished")


def templates() -> Screen:
    rows = [
        ("new", _("The start of a game"), _("Enter just the ten face-up cards"), Template.OPENING),
        ("edit", _("An empty table"), _("For a game that is well under way"), Template.EMPTY),
        ("play", _("The game that I am playing here"), _("With the cards as they lie now"), Template.TABLE),
    ]
    choices = (row_button(symbol, label, detail, StartDraft(kind)) for symbol, label, detail, kind in rows)
    return Screen("templates", _("Start again from"), [tag("div", *choices, class_="rows")])
