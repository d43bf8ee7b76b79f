"""This module extracts the page's messages into the template, with the notes that translators need."""

import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

from tools.site.build import ROOT

TEMPLATE = ROOT / "web/i18n/spider.pot"
NOTES: dict[str, dict[str, Any]] = tomllib.loads((ROOT / "web/i18n/notes.toml").read_text("utf-8-sig"))

_HEADER = "# The words of Spider Solitaire. Written by ./build.sh words."
_FIXED_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # so that the same sources give the same bytes
_KEYWORDS = DEFAULT_KEYWORDS | {"NP_": DEFAULT_KEYWORDS["pgettext"]}


def extract_template() -> Catalog:
    """Return a template that holds every message in the page's sources."""
    catalog = Catalog(
        project="Spider Solitaire",
        version="1",
        header_comment=_HEADER,
        creation_date=_FIXED_DATE,
        charset="utf-8",
    )
    for path, _line, english, _comments, context in extract_from_dir(ROOT / "web", keywords=_KEYWORDS):
        catalog.add(english, locations=[(f"web/{path}", 0)], context=context)
    for message in messages_of(catalog):
        message.auto_comments = list(_translator_notes(message))
    return catalog


def po_bytes(catalog: Catalog) -> bytes:
    """Return the catalog as the contents of a .po or .pot file."""
    for message in messages_of(catalog):
        # Under these flags, gettext's tools would take a declined name, `{card:acc}`, for a mistake.
        message.flags -= {"python-brace-format", "python-format"}
    write_po(
        text := BytesIO(), catalog, width=110, sort_by_file=True, include_lineno=False, ignore_obsolete=True
    )
    return text.getvalue()


def messages_of(catalog: Catalog) -> list[Message]:
    """Return the catalog's messages, without the header, which gettext stores as a message too."""
    return [message for message in catalog if message.id]


def texts_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message's English or its translation as a list: one text, or one for each plural form."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def placeholders(text: str) -> list[tuple[str, str]]:
    """Return the name and the format of each placeholder. Raise ValueError if a brace has no partner."""
    fields = Formatter().parse(text)
    return [
        (name + (f"!{conversion}" if conversion else ""), style or "")
        for _text, name, style, conversion in fields
        if name is not None
    ]


def length_limit(message: Message) -> int | None:
    """Return the most letters that fit where the message shows, or None if there is no limit."""
    limits = NOTES["limits"]
    limit: int | None = limits.get(message.context or texts_of(message.id)[0])
    return limit


def _translator_notes(message: Message) -> Iterator[str]:
    english = texts_of(message.id)
    if note := NOTES["contexts"].get(message.context or ""):
        yield note
    if note := NOTES["messages"].get(english[0]):
        yield note
    if limit := length_limit(message):
        yield f"At most {limit} letters."
    meanings = NOTES["placeholders"] | NOTES["placeholders in"].get(message.locations[0][0], {})
    for name in dict(placeholders(english[-1])):
        if name in meanings:
            yield f"{{{name}}}: {meanings[name]}"
