"""This module builds the analysis board's two dialogs: a move's comment, and the ways to save or share."""

from spider.game.tree import MAX_COMMENT, Node
from web.features.analysis import words
from web.i18n.catalogue import _
from web.ui.actions import Command
from web.ui.markup import Screen, row_button, tag


def comment(node: Node) -> Screen:
    if node.parent:
        label = _("Move {number}: {move}").format(
            number=node.depth, move=words.move_label(node.parent.position, node.move)
        )
    else:
        label = _("The whole game")
    field = tag(
        "textarea", node.comment, name="text", rows=4, maxlength=MAX_COMMENT, dir="auto", autofocus=True
    )
    form = tag(
        "form",
        tag("label", label, field, class_="field"),
        tag("button", _("Save the comment"), type="submit", class_="primary"),
        id="comment",
    )
    return Screen("comment", _("Comment"), [form])


def tools() -> Screen:
    rows = [
        row_button("share", _("Share a link"), _("To these moves, without comments"), Command.SHARE),
        row_button(
            "install",
            _("Save the game as a file"),
            _("With its variations and comments"),
            Command.EXPORT_GAME,
        ),
        row_button(
            "eye",
            _("Save a picture"),
            _("Of this position, with the hidden cards hidden"),
            Command.EXPORT_PICTURE,
        ),
        row_button("data", _("Open a game file"), _("Under Your own position"), Command.ENTER_POSITION),
    ]
    return Screen("analysis-tools", _("Save or share"), [tag("div", *rows, class_="rows")])
