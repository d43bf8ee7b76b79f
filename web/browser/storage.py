"""This module implements the storage backend on localStorage.

Every move passes through it, so it does little.
"""

import json
from functools import cached_property
from typing import Any

import js
from pyodide.ffi import JsException

_REFUSALS = (JsException, AttributeError)  # Some browsers block storage by making it null.


class LocalStorage:
    """This backend turns each refusal by the browser into an OSError."""

    @cached_property
    def _methods(self) -> tuple[Any, Any, Any]:
        storage = js.localStorage
        return storage.getItem, storage.setItem, storage.removeItem

    def names(self) -> list[str]:
        try:
            names: list[str] = json.loads(js.JSON.stringify(js.Object.keys(js.localStorage)))
        except _REFUSALS as error:
            raise OSError(str(error)) from None
        return names

    def get(self, key: str) -> str | None:
        try:
            text = self._methods[0](key)
        except _REFUSALS as error:
            raise OSError(str(error)) from None
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        try:
            _, set_item, remove_item = self._methods
            if text is None:
                remove_item(key)
            else:
                set_item(key, text)
        except _REFUSALS as error:
            raise OSError(str(error)) from None
