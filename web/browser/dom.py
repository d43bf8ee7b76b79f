"""These helpers find elements and add listeners.

An error in a listener is reported, and stops nothing else.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy

from web.tasks import report

# JavaScript objects. JavaScript's null is falsy but is not None, so test these for truth.
Element: TypeAlias = Any
Event: TypeAlias = Any

document = js.document

_parse_json = js.JSON.parse


def unbound(method: Any) -> Any:
    """Return a method as a function of its object, since looking it up each time costs more than the call."""
    return js.Function.prototype.call.bind(method)


_set_attribute = unbound(js.Element.prototype.setAttribute)
_remove_attribute = unbound(js.Element.prototype.removeAttribute)


def by_id(name: str) -> Element:
    return document.getElementById(name)


static_element = cache(by_id)  # for an element of index.html, which is never replaced


def js_value(value: object) -> Any:
    """Convert lists and dicts to JavaScript arrays and objects."""
    return _parse_json(json.dumps(value))


def callback(function: Callable[..., object]) -> Any:
    """Wrap a function for JavaScript to call. The wrapper is never freed, so make each one only once."""

    def guarded(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            report(error)

    return create_proxy(guarded)


def listen(target: Element, kinds: str, handler: Callable[[Event], object], **options: bool) -> None:
    proxy = callback(handler)
    for kind in kinds.split():
        target.addEventListener(kind, proxy, js_value(options))


def listen_to_controls(kinds: str, handler: Callable[[Event], object], **options: bool) -> None:
    """Listen everywhere but on the cards, where a call into Python would only delay the move's frame."""
    for region in document.querySelectorAll(
        "#header, #top-row, #spreaders, #analysis, #puzzle, #editor, #status, #dialog"
    ):
        listen(region, kinds, handler, **options)


def set_attribute(element: Element, name: str, value: object) -> None:
    """Set an attribute, or remove it if the value is None."""
    if value is None:
        _remove_attribute(element, name)
    else:
        _set_attribute(element, name, str(value).lower() if isinstance(value, bool) else str(value))


def app_file(name: str) -> str:
    """Return the address of a file that belongs to this version of the app."""
    return f"./{document.body.dataset.app}/{name}"
