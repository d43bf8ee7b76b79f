"""This module makes a pseudo-language for tests.

It has no Latin letter, so that English stands out, and its words are long.
"""

import re
from pathlib import Path
from string import ascii_letters

from babel import Locale
from babel.messages.catalog import Catalog, Message

from tools.site.catalogues import compiled
from tools.words.extraction import length_limit, messages_of, po_bytes, texts_of
from tools.words.files import blank

TAG = "ru-XA"  # Russian, so that dates have no Latin letter either, in the region kept for such tests
STRETCH, LABEL_STRETCH = 1.35, 1.6  # Short labels grow the most in translation.

_LOOKALIKES = "аьсдетгніјкімпорягѕтиушхуз"  # of about the same widths as a to z
_CYRILLIC = str.maketrans(ascii_letters, _LOOKALIKES + _LOOKALIKES.upper())
_PLACEHOLDER_OR_WORD = re.compile(r"\{[^}]*\}|[A-Za-z]+")


def pseudo_catalog(template: Catalog) -> Catalog:
    """Return a catalog that translates every message of the template into the pseudo-language."""
    catalog = blank(Locale("ru"), template)
    for message in messages_of(catalog):
        text = _stretch(texts_of(message.id)[-1], message)
        message.string = (text,) * catalog.num_plurals if message.pluralizable else text
    return catalog


def compile_catalog(folder: Path, catalog: Catalog) -> str:
    """Write the catalog into the folder, and return it compiled as the build would compile it."""
    (path := folder / f"{TAG}.po").write_bytes(po_bytes(catalog))
    return compiled([path])[TAG]


def _stretch(english: str, message: Message) -> str:
    """Return the text in look-alike Cyrillic letters, with each word made longer."""

    def replace(found: re.Match[str]) -> str:
        # A first word is as it would be alone, so that a button's spoken name contains its label.
        stretch = STRETCH if len(english) > 20 and found.start() else LABEL_STRETCH
        word = found[0].translate(_CYRILLIC)
        if found[0].startswith("{") or len(word) == 1:
            return found[0] if len(word) > 1 else word
        return (word + word.lower())[: round(len(word) * stretch)]

    text = _PLACEHOLDER_OR_WORD.sub(replace, english)
    return text if "{" in text else text[: length_limit(message)]
