"""This module stores the settings that the player has chosen."""

from contextlib import suppress

from spider import Unreadable
from web.storage.document_cache import DocumentCache
from web.storage.documents import Document, Fields, Format
from web.storage.settings import Settings, is_valid

KEY = "settings"
_NOT_IMPORTED = ("live_verdict",)  # It would mark the game on the table as helped, unasked.


def _from_version_1(old: Document) -> Fields:
    """Upgrade version 1, which listed every setting, chosen or not, and had two places for the stock."""
    defaults, fields = Settings._field_defaults, dict(old.fields)
    if fields.pop("stock_right", False) is True:
        fields["stock"] = "right"
    return {name: value for name, value in fields.items() if name not in defaults or value != defaults[name]}


def _from_version_2(old: Document) -> Fields:
    """Upgrade version 2, which noted two prompts here, where an import could silence them."""
    return {
        name: value
        for name, value in old.fields.items()
        if name not in ("install_offered", "safekeeping_offered")
    }


SETTINGS = Format((_from_version_1, _from_version_2))


def _parse(text: str) -> Fields:
    return SETTINGS.loads(text).fields


def _reconcile(before: str | None, theirs: str, mine: str) -> str:
    """Apply this tab's changes on top of the settings that another tab has stored meanwhile."""
    with suppress(Unreadable):
        old = _parse(before) if before else {}
        changed = {
            name: value for name, value in _parse(mine).items() if name not in old or old[name] != value
        }
        return SETTINGS.dumps(_parse(theirs) | changed)
    return theirs


class SettingsStore:
    """Defaults are not stored. A name or value that this release does not know is written back as it was."""

    def __init__(self, documents: DocumentCache) -> None:
        self._documents = documents
        self._unstorable: Fields = {}  # chosen while a later release's settings are in the way

    def fields(self) -> Fields:
        return (self._documents.read(KEY, _parse) or {}) | self._unstorable

    def load(self) -> Settings:
        return Settings(**{name: value for name, value in self.fields().items() if is_valid(name, value)})

    def change(self, changes: Fields) -> None:
        if self._documents.is_locked(KEY, _parse):
            self._unstorable |= changes
        else:
            self._documents.store.write(KEY, SETTINGS.dumps(self.fields() | changes), _reconcile)

    def writes_for(self, imported: Fields) -> dict[str, str]:
        """Return the write that would add the imported settings that have not been chosen here."""
        imported = {name: value for name, value in imported.items() if name not in _NOT_IMPORTED}
        own = SETTINGS.with_version(self.fields())
        if imported.keys() <= own.keys() or self._documents.is_locked(KEY, _parse):
            return {}
        return {KEY: SETTINGS.dumps(imported | own)}
