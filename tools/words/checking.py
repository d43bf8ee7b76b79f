"""This module finds what is missing, stale or badly formed in a translation."""

import gettext
import re
import unicodedata
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural

from spider.cards import RANKS
from tools.words import files
from tools.words.extraction import length_limit, messages_of, placeholders, texts_of
from web.i18n.catalogue import ENGLISH, NP_
from web.i18n.names import PRINTED_RANKS
from web.i18n.nouns import forms_of

_NOUN_CONTEXTS = ("rank", "card")  # the contexts of the messages that list forms
_NOUN_PLACEHOLDERS = ("card", "under", "higher", "rank")  # the placeholders that can ask for one
_COUNTS = range(200)


def language_faults(tag: str, template: Catalog) -> list[str]:
    """Return a description of each fault in a language's .po file and glossary."""
    found = list(faults(files.read(files.po_file(tag)), template))
    words = files.glossary(tag) if files.glossary_file(tag).exists() else {}
    if lacking := [term for term in files.glossary(ENGLISH) if not words.get(term)]:
        found.append(f"the glossary lacks: {', '.join(lacking)}")
    return found


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """Yield a description of each fault in a catalog of translations."""
    if not catalog.locale or catalog.num_plurals != get_plural(catalog.locale).num_plurals:
        yield "the header must name the language, and have its number of plural forms"
        return
    names = (message for message in messages_of(catalog) if message.context in _NOUN_CONTEXTS)
    forms = {form for message in names for form in forms_of(str(message.string))}
    for wanted in messages_of(template):
        message = catalog.get(texts_of(wanted.id)[0], wanted.context)
        for fault in _message_faults(message, wanted, catalog, forms) if message else ["missing"]:
            yield f"{_label(wanted)}: {fault}"
    for message in messages_of(catalog):
        if not template.get(texts_of(message.id)[0], message.context):
            yield f"{_label(message)}: stale, since the game no longer says it"


def _label(message: Message) -> str:
    """Return the name by which a fault refers to the message."""
    return f"[{message.context}] " * bool(message.context) + f"“{texts_of(message.id)[0]}”"


def _message_faults(message: Message, wanted: Message, catalog: Catalog, forms: set[str]) -> Iterator[str]:
    english, texts = texts_of(wanted.id), texts_of(message.string)
    if message.fuzzy or texts_of(message.id) != english:
        yield "stale, since its English has changed"
    elif not any(texts):
        yield "missing"
    elif not all(texts) or len(texts) != (catalog.num_plurals if wanted.pluralizable else 1):
        yield f"needs {catalog.num_plurals} plural forms"
    else:
        rule = gettext.c2py(catalog.plural_expr)
        for index, text in enumerate(texts):
            # A form that only ever means one may say so in words.
            is_one = wanted.pluralizable and [count for count in _COUNTS if rule(count) == index] == [1]
            for each in forms_of(text).values() if wanted.context in _NOUN_CONTEXTS else [text]:
                yield from _placeholder_faults(each, english[-1], forms, may_omit_count=is_one)
            yield from _text_faults(text, wanted)


def _placeholder_faults(text: str, english: str, forms: set[str], *, may_omit_count: bool) -> Iterator[str]:
    try:
        used, known = placeholders(text), dict(placeholders(english))
    except ValueError:
        yield "has a brace without its partner"
        return
    for name in sorted(known.keys() - dict(used).keys() - ({"count"} if may_omit_count else set())):
        yield f"lacks {{{name}}}"
    for name, style in used:
        if name not in known:
            yield f"has {{{name}}}, which the English has not"
        elif name in _NOUN_PLACEHOLDERS and style.lower() not in forms | {""}:
            yield f"asks for the form “{style}”, which no rank or card lists"
        elif name not in _NOUN_PLACEHOLDERS and style != known[name]:
            yield f"must write {{{name}}} as the English does"


def _text_faults(text: str, wanted: Message) -> Iterator[str]:
    if (limit := length_limit(wanted)) and width(text) > limit:
        yield f"is {width(text)} letters wide, and only {limit} fit"
    if text in texts_of(wanted.id) and len(re.findall(r"(?<![\w{])[A-Za-z]{3,}", text)) > 2:
        yield "is still English"
    if wanted.context in _NOUN_CONTEXTS and not re.fullmatch(r"[^|=]+(\| *[a-z]+ *=[^|=]+)*", text):
        yield "must list its forms as: plain | name=form | name=form"
    if NP_(wanted.context or "", str(wanted.id)) == PRINTED_RANKS and len(set(text.split())) != len(RANKS):
        yield "must be thirteen different ranks"


def width(text: str) -> int:
    """Return the width of the text in letters. A Chinese, Japanese or Korean character counts as two."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
