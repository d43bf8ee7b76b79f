"""How to play, illustrated with the game's own cards, and the list of keys."""

from web.screens.markup import Markup, Screen, icon, join, table, tabs, tag
from web.words import guidebook as book
from web.words import screens as words

_MARKS = {"*": "held", "!": "refused", "~": "blocked"}


def _card(text: str) -> Markup:
    face = None if text == "#" else text[:2]
    return tag("span", tag("i"), class_=f"card {_MARKS.get(text[2:], '')}", data_face=face)


def _pile(text: str) -> Markup:
    signs = {">": icon("next"), "…": tag("b", "…")}
    return signs.get(text) or tag("span", *map(_card, text.strip("-").split()), class_="pile")


def _scene(text: str) -> Markup:
    return tag("div", *map(_pile, text.split(",")), class_="scene", aria_hidden=True)


def _lesson(lesson: book.Lesson) -> Markup:
    scene = _scene(lesson.scene) if lesson.scene else ""
    return tag("div", tag("h3", lesson.heading), tag("p", lesson.text), scene, class_="lesson")


def chapter(name: str) -> Screen:
    name = name or next(iter(book.CHAPTERS))
    contents = tabs("help", {key: value.name for key, value in book.CHAPTERS.items()}, name)
    return Screen(words.HOW_TO_PLAY, [contents, *map(_lesson, book.CHAPTERS[name].lessons)], "wide")


def keys() -> Screen:
    rows = ((join(tag("kbd", key) for key in names.split()), action) for names, action in book.KEYS)
    return Screen(words.KEYS, [table([book.KEY, book.ACTION], rows)])
