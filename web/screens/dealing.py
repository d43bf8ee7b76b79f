"""Choosing a game, and waiting for its proof."""

from spider.cards import SUITS
from web.model.saves import Save
from web.screens.markup import Markup, Screen, button, buttons, join, radios, row_button, tag
from web.words import screens as words
from web.words.table import SUIT_COUNTS


def _suit_label(suits: int) -> Markup:
    marks = (tag("span", data_face=f"A{suit}") for suit in SUITS[:suits])
    return join([tag("span", *marks, class_="marks"), SUIT_COUNTS[suits]])


def new_game(suits: int, grade: str, under_way: list[Save]) -> Screen:
    number = tag(
        "input",
        type="text",
        name="number",
        inputmode="numeric",
        autocomplete="off",
        placeholder=words.ANY_NUMBER,
        aria_describedby="new-error",
    )
    form = tag(
        "form",
        radios(words.SUITS, "suits", {str(count): _suit_label(count) for count in SUIT_COUNTS}, str(suits)),
        radios(
            words.DIFFICULTY,
            "grade",
            {key: join([name]) for key, name in words.GRADES.items()},
            grade,
            id="grades",
        ),
        tag("label", words.GAME_NUMBER, number, class_="field"),
        tag("p", id="new-error", class_="warning", role="alert"),
        tag("p", id="new-warning", class_="warning", role="status"),
        tag("button", words.DEAL, type="submit", class_="primary", autofocus=True),
        id="new-game",
    )
    others = [
        row_button(
            "play", words.game_name(s.suits, s.number, s.daily), words.progress_of(s), "resume", s.attempt
        )
        for s in under_way
    ]
    continuing = [tag("h3", words.CONTINUE), tag("div", *others, class_="rows")] if others else []
    return Screen(words.NEW_GAME, [form, *continuing])


def question(title: str, text: str, no: str, yes: str) -> Screen:
    """The focus starts on no, so that a slip of the finger loses nothing."""
    answers = buttons(
        button(no, "answer", "no", autofocus=True), button(yes, "answer", "yes", class_="primary")
    )
    return Screen(title, [tag("p", text), answers])


def confirm(rival: Save) -> Screen:
    return question(words.CONFIRM_TITLE, words.ends_game(rival), words.KEEP_PLAYING, words.DEAL_ANYWAY)


def unproven(number: int, other: int) -> Screen:
    text = words.UNPROVEN.format(number=number, other=other)
    return question(words.UNPROVEN_TITLE, text, words.CANCEL, words.PLAY_GAME.format(number=other))


def proving(suits: int, number: int) -> Screen:
    return Screen(
        words.PROVING_TITLE,
        [
            tag(
                "p",
                words.PROVING.format(suits=SUIT_COUNTS[suits], number=number),
                id="proof-note",
                role="status",
            ),
            tag("progress", id="proof-progress", value=0.03, aria_label=words.PROVING_TITLE),
            buttons(button(words.CANCEL, "close")),
        ],
    )
