"""This module builds the pane beside the board: the graph, the buttons that step through it, and a
commentary.
"""

from collections.abc import Sequence
from typing import NamedTuple

from web.features.review.reviewed_line import ReviewedLine
from web.features.review.summary import verdict_caption
from web.features.review.views.graph import graph
from web.features.review.views.lists import moment_rows
from web.features.review.words import percent
from web.i18n import names
from web.i18n.catalogue import _, sentences
from web.ui.actions import Action, Command, ShowMoves, Skip
from web.ui.markup import Markup, button, button_row, icon, join, tag
from web.ui.state import ReviewState, Slider


class Commentary(NamedTuple):
    """A commentary is the text and the buttons for the position that is shown."""

    title: str
    sentences: Sequence[str]
    buttons: Sequence[Markup]
    tone: str = ""  # a class for the title
    more: Markup = Markup()

    @property
    def spoken(self) -> str:
        return sentences([f"{self.title}.", *self.sentences])


def pane_state(name: str, line: ReviewedLine, played: int, commentary: Commentary) -> ReviewState:
    chance = line.chance(played)
    shown = names.NONE if chance is None else percent(chance)
    parts = {
        "review-name": join([name]),
        "review-caption": _caption(shown),
        "review-graph": graph(line),
        "review-known": join([verdict_caption(line)]),
        "review-card": _card(commentary),
        "review-moments": moment_rows(line, played, "moment"),
    }
    text = _("After move {move} of {moves}, your chance is {chance}").format(
        move=played, moves=line.length, chance=shown
    )
    return ReviewState(_frame(), dict(parts), Slider(played, line.length, text))


def _key(symbol: str, label: str, action: Action) -> Markup:
    return button(icon(symbol), action, aria_label=label, title=label, id=f"review-{symbol}")


def _frame() -> Markup:
    slider = tag(
        "div",
        tag("div", id="review-graph"),
        id="review-slider",
        role="slider",
        tabindex=0,
        aria_label=_("Move through the game"),
        aria_valuemin=0,
    )
    transport = [
        _key("review", _("Summary"), Command.REVIEW_SUMMARY),
        _key("first", _("Previous moment"), Skip(-1, to_moment=True)),
        _key("previous", _("Previous move"), Skip(-1)),
        _key("next", _("Next move"), Skip(1)),
        _key("last", _("Next moment"), Skip(1, to_moment=True)),
        _key("list", _("List of moves"), ShowMoves()),
    ]
    return join(
        [
            tag(
                "div",
                tag("h2", _("Analysis"), id="review-title"),
                tag("p", id="review-name"),
                class_="heading",
            ),
            _key("close", _("Close the analysis"), Command.END_REVIEW),
            tag("p", id="review-caption"),
            slider,
            tag("p", id="review-known"),
            tag("div", *transport, class_="transport"),
            tag("div", id="review-card"),
            tag("nav", id="review-moments", aria_label=_("Moments")),
        ]
    )


def _caption(chance: str) -> Markup:
    return join(
        [
            tag("b", _("Your chance: {chance}").format(chance=chance)),
            tag("span", _("Your moves"), class_="play"),
            tag("span", _("Luck"), class_="luck"),
        ]
    )


def _card(commentary: Commentary) -> Markup:
    title = tag("h3", commentary.title, class_=commentary.tone or None)
    words = tag("p", sentences(commentary.sentences))
    # Focusable, so that a keyboard can scroll it.
    text = tag("div", title, words, commentary.more, id="review-text", tabindex=0, role="note")
    return join([text, button_row(*commentary.buttons)])
