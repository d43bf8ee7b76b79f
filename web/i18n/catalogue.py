"""Every word that the player reads or hears passes through this module.

Babel finds messages by these names.
"""

import gettext
import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from web.i18n.conventions import Conventions
from web.i18n.nouns import Noun

T = TypeVar("T")

ENGLISH = "en"
CONTEXT_END = "\x04"  # gettext's mark between a context and its message


def digest(key: str) -> str:
    """Return the checksum that stands for a message's English in a compiled catalogue, to keep that small."""
    return f"{crc32(key.encode()):x}"


class Catalogue:
    """A catalogue has one language's messages, as the build compiles them. Any that it lacks stay English."""

    def __init__(self, compiled: str = "{}") -> None:
        fields = json.loads(compiled)
        self._messages: dict[str, list[str]] = fields.get("messages", {})
        self._rule: Callable[[int], int] = gettext.c2py(fields["plural"]) if self._messages else int

    def find(self, key: str) -> str:
        forms = self._messages.get(digest(key))
        return forms[0] if forms else key.rpartition(CONTEXT_END)[2]

    def find_plural(self, singular: str, plural: str, count: int) -> str:
        if forms := self._messages.get(digest(singular)):
            return forms[self._rule(count)]
        return singular if count == 1 else plural


class Language(NamedTuple):
    """A language is a catalogue, together with its way of writing numbers and dates."""

    tag: str = ENGLISH
    catalogue: Catalogue = Catalogue()
    conventions: Conventions = Conventions()


_language = Language()


def use(language: Language) -> None:
    global _language
    _language = language


def current() -> Language:
    return _language


class Phrase(str):
    """A phrase is a string that remembers how it was made, so that it can follow a change of language."""

    _make: Callable[[], str]

    @classmethod
    def of(cls, make: Callable[[], str]) -> "Phrase":
        phrase = cls(make())
        phrase._make = make
        return phrase

    def retranslate(self) -> "Phrase":
        return Phrase.of(self._make)

    def format(self, **arguments: object) -> "Phrase":  # type: ignore[override]
        """Fill in the arguments.

        `{count:,}` groups digits as the language does, and `{card:form}` declines.
        """
        return Phrase.of(
            lambda: str.format(
                self._make(), **{name: _formattable(value) for name, value in arguments.items()}
            )
        )


class _Number(int):
    def __format__(self, style: str) -> str:
        return _language.conventions.number(int(self)) if style == "," else format(int(self), style)


def _formattable(argument: object) -> object:
    if type(argument) is int:
        return _Number(argument)
    if isinstance(argument, str) and not isinstance(argument, Noun):
        return Noun.of(lambda _form: retranslated(argument))  # It is the same in every form.
    return argument


def retranslated(value: T) -> T:
    """Return the value in the present language if it can be translated again, and otherwise as it is."""
    retranslate: Any = getattr(value, "retranslate", None)
    return retranslate() if retranslate else value


def _(message: str) -> str:
    return Phrase.of(lambda: _language.catalogue.find(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return Phrase.of(lambda: _language.catalogue.find_plural(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    """Translate a message that is too short to translate without its context."""
    return _(NP_(context, message))


def N_(message: str) -> str:  # noqa: N802 - gettext's name for it
    """Mark a message in a table for extraction. `_` translates it when it is used."""
    return message


def NP_(context: str, message: str) -> str:  # noqa: N802
    """Mark a message that has a context, as `N_` does."""
    return context + CONTEXT_END + message


def sentences(parts: Iterable[str]) -> str:
    """Join sentences with spaces, except after a Chinese or Japanese stop, which takes none."""
    said = [part for part in parts if part]

    def run_on() -> str:
        texts = map(retranslated, said)
        return "".join(text if text.endswith(("。", "！", "？")) else text + " " for text in texts).rstrip()

    return Phrase.of(run_on)
