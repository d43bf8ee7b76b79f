"""This module declines nouns.

A translation lists its forms, as in `дама | acc=даму`, and a sentence picks one with `{card:acc}`.
"""

from collections.abc import Callable

PLAIN = ""  # the form that is listed first


def forms_of(translation: str) -> dict[str, str]:
    plain, *others = translation.split("|")
    pairs = (other.partition("=") for other in others)
    return {PLAIN: plain.strip()} | {name.strip(): text.strip() for name, _equals, text in pairs}


def in_form(translation: str, form: str) -> str:
    """Return that form of a translation, or its plain form if it does not list that one."""
    forms = forms_of(translation)
    return forms.get(form, forms[PLAIN])


class Noun(str):
    """A noun is its plain form, and declines when formatted. `{card:Acc}` also gives it a capital."""

    _decline: Callable[[str], str]

    @classmethod
    def of(cls, decline: Callable[[str], str], form: str = PLAIN) -> "Noun":
        noun = cls(decline(form))
        noun._decline = lambda asked: decline(asked or form)
        return noun

    def __format__(self, form: str) -> str:
        text = self._decline(form.lower())
        return text[:1].upper() + text[1:] if form[:1].isupper() else text
