"""This module builds How to play, illustrated with the game's own cards."""

from web.features.help import words
from web.i18n.catalogue import _
from web.ui.actions import Command, ShowChapter
from web.ui.markup import Markup, Screen, icon, join, row_button, table, tabs, tag

_CARD_CLASSES = {"*": "held", "!": "refused", "~": "blocked"}


def _card(text: str) -> Markup:
    face = None if text == "#" else text[:2]
    return tag("span", tag("i"), class_=f"card {_CARD_CLASSES.get(text[2:], '')}", data_face=face)


def _pile(text: str) -> Markup:
    signs = {">": icon("next"), "…": tag("b", "…")}
    return signs.get(text) or tag("span", *map(_card, text.strip("-").split()), class_="pile")


def _picture(text: str) -> Markup:
    return tag("div", *map(_pile, text.split(",")), class_="scene", aria_hidden=True)


def _section(section: words.Section) -> Markup:
    picture = _picture(section.picture) if section.picture else ""
    return tag("div", tag("h3", _(section.heading)), tag("p", _(section.text)), picture, class_="section")


def _keys() -> Markup:
    rows = ((join(tag("kbd", key) for key in _(names).split()), _(action)) for names, action in words.KEYS)
    return table([_("Key"), _("Action")], rows)


def chapter(shown: ShowChapter) -> Screen:
    pages = [(_(each.name), ShowChapter(key)) for key, each in words.CHAPTERS.items()]
    body = [_section(section) for section in words.CHAPTERS[shown.chapter].sections]
    if shown.chapter == "rules":
        tutorial = row_button(
            "play", _("Start the tutorial"), _("Learn by playing, in five short steps"), Command.TUTORIAL
        )
        learn = row_button("learn", _("Learn"), _("Lessons and puzzles that teach you to win"), Command.LEARN)
        body.insert(0, tag("div", tutorial, learn, class_="rows"))
    elif shown.chapter == "keys":
        body.append(_keys())
    return Screen("help", _("How to play"), [tabs(pages, ShowChapter(shown.chapter)), *body])
