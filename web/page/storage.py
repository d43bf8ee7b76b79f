"""localStorage, as the backend of a `Store`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException


@contextmanager
def _refusable() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # Some browsers block storage by making it null.
        raise OSError(str(error)) from None


class LocalStorage:
    def names(self) -> list[str]:
        with _refusable():
            names: list[str] = json.loads(js.JSON.stringify(js.Object.keys(js.localStorage)))
            return names

    def get(self, key: str) -> str | None:
        with _refusable():
            text = js.localStorage.getItem(key)
            return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        with _refusable():
            if text is None:
                js.localStorage.removeItem(key)
            else:
                js.localStorage.setItem(key, text)
