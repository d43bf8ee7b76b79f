"""This module builds the two Share dialogs."""

from collections.abc import Iterable

from web.i18n.catalogue import _
from web.ui.actions import CopyLink, CopyText, SharePosition
from web.ui.markup import (
    Markup,
    Screen,
    button,
    note,
    primary,
    tag,
)

SHARE_NOTE = "share-note"


def position(address: str, text: str, *, reveals: bool, can_reveal: bool, would_mark: bool) -> Screen:
    link = tag("input", type="text", id="link-cards", value=address, readonly=True)
    lines = tag("textarea", text, id="shared-text", rows=5, wrap="off", readonly=True)
    rows = [
        (
            _("As a link"),
            link,
            primary(_("Copy"), CopyLink(address, "link-cards"), aria_label=_("Copy the link")),
        ),
        (
            _("As text"),
            lines,
            primary(_("Copy"), CopyText(text, "shared-text"), aria_label=_("Copy the text")),
        ),
    ]
    body = [
        tag("div", tag("label", label, field, class_="field"), copy, class_="link")
        for label, field, copy in rows
    ]
    if reveals:
        hide = button(_("Leave them out"), SharePosition(), id="reveal")
        body += [note(_("The face-down cards and the stock are included.")), hide]
    else:
        body.append(note(_("The face-down cards and the stock are left unknown.")))
        if can_reveal:
            label = _("Include them, which counts as help") if would_mark else _("Include them")
            body.append(button(label, SharePosition(reveals=True), id="reveal"))
    return Screen("position", _("Share this position"), [*body, note(id=SHARE_NOTE, role="status")])


def share(links: Iterable[tuple[str, str, str]]) -> Screen:
    """Build the list of links, each of which is given as a kind, a label and an address."""

    def row(kind: str, label: str, address: str) -> Markup:
        field = tag("input", type="text", id=f"link-{kind}", value=address, readonly=True)
        name = _("Copy the link: {label}").format(label=label)
        copy = primary(_("Copy"), CopyLink(address, f"link-{kind}"), aria_label=name)
        return tag("div", tag("label", label, field, class_="field"), copy, class_="link")

    cards = button(_("Just the cards, as text or a link…"), SharePosition())
    return Screen(
        "share", _("Share"), [*(row(*link) for link in links), cards, note(id=SHARE_NOTE, role="status")]
    )
