"""The coach's menu, and its warning."""

from web.screens.dealing import question
from web.screens.markup import Screen, row_button, tag
from web.words import advice as words

_ICONS = {
    "winnable": "help",
    "winning-move": "coach",
    "take-back": "undo",
    "watch-here": "eye",
    "watch-deal": "play",
}


def menu(*, helped: bool) -> Screen:
    services = (row_button(_ICONS[action], *texts, action) for action, texts in words.SERVICES.items())
    note = tag("p", words.COACH_NOTE_HELPED if helped else words.COACH_NOTE, class_="note")
    return Screen(words.COACH, [note, tag("div", *services, class_="rows")])


def consent() -> Screen:
    return question(words.CONSENT_TITLE, words.CONSENT, words.CONSENT_NO, words.CONSENT_YES)


def replace_moves(moves: int) -> Screen:
    return question(words.REPLACE_TITLE, words.replaces(moves), words.KEEP_WATCHING, words.TAKE_OVER)
