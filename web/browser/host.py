"""This module implements the session's `Clock` and `Host` ports."""

import sys
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

import js
from pyodide.ffi import JsException

from web.browser.board import animation
from web.browser.dom import Element, app_file, by_id, document, js_value
from web.core.ports import BrowserKind
from web.storage.key_value_store import PREFIX
from web.tasks import TaskSlot

_DOWNLOAD_SECONDS = 10  # for which a file that is being saved stays in memory


class BrowserClock:
    """This clock uses the device's time and time zone."""

    def now(self) -> int:
        return time.time_ns() // 10**6

    def elapsed(self) -> int:
        return time.monotonic_ns() // 10**6

    def date_of(self, when: int) -> date:
        local = js.Date.new(when)
        return date(local.getFullYear(), local.getMonth() + 1, local.getDate())


async def bytes_of(source: Element) -> bytes:
    """Return the content of a response or a file, or raise OSError."""
    try:
        data: bytes = (await source.arrayBuffer()).to_bytes()
    except JsException as error:
        raise OSError(str(error)) from None
    return data


async def _fetch(name: str) -> Element:
    try:
        response = await js.fetch(app_file(name))
    except JsException as error:
        raise OSError(str(error)) from None
    if not response.ok:
        raise OSError(f"{name}: {response.status}")
    return response


async def download(name: str) -> bytes:
    """Return one of the app's own files, or raise OSError."""
    return await bytes_of(await _fetch(name))


def _import_from(archive: Path) -> None:
    """Make an archive's modules importable, including those in packages that have been imported already."""
    sys.path.append(str(archive))
    for name, module in list(sys.modules.items()):
        if name.startswith(("spider", "solver", "web")) and hasattr(module, "__path__"):
            module.__path__.append(str(archive / name.replace(".", "/")))


async def _unless_cancelled(sharing: Element) -> None:
    try:
        await sharing
    except JsException as error:
        if error.name not in ("AbortError", "InvalidStateError"):  # The second: a sheet is open already.
            raise


class BrowserHost:
    """This host uses the browser's network, clipboard, files and session storage."""

    def __init__(self) -> None:
        self.address: str = js.location.origin + js.location.pathname
        self.can_vibrate = hasattr(js.navigator, "vibrate")
        self.has_lazy_pack = False
        standalone = getattr(js.navigator, "standalone", None)  # Only WebKit has this.
        self.browser_kind = (
            BrowserKind.OTHER
            if standalone is None
            else BrowserKind.HOME_SCREEN
            if standalone
            else BrowserKind.SAFARI
        )
        self._releasing, self._sharing = TaskSlot(), TaskSlot()

    @property
    def can_install(self) -> bool:
        return bool(getattr(js, "installPrompt", None))

    @property
    def wants_motion(self) -> bool:
        return animation.is_enabled()

    async def persist_storage(self, *, may_prompt: bool) -> bool:
        # Only Firefox prompts. The others decide by themselves, and may agree at a later visit.
        is_quiet = not js.CSS.supports("-moz-appearance", "none")
        try:
            storage = js.navigator.storage
            return bool(await (storage.persist() if may_prompt or is_quiet else storage.persisted()))
        except (JsException, AttributeError):
            return False

    async def download(self, name: str) -> bytes:
        return await download(name)

    async def load_lazy_pack(self) -> None:
        stream = (await _fetch("lazy.pack")).body.pipeThrough(js.DecompressionStream.new("gzip"))
        archive = Path.home() / "lazy.zip"
        archive.write_bytes(await bytes_of(js.Response.new(stream)))
        _import_from(archive)
        self.has_lazy_pack = True

    def set_tab_value(self, name: str, text: str | None) -> None:
        with suppress(JsException, AttributeError):  # Storage can be full, or blocked.
            if text is None:
                js.sessionStorage.removeItem(PREFIX + name)
            else:
                js.sessionStorage.setItem(PREFIX + name, text)

    def get_tab_value(self, name: str) -> str | None:
        with suppress(JsException, AttributeError):
            if isinstance(text := js.sessionStorage.getItem(PREFIX + name), str):
                return text
        return None

    async def copy(self, text: str, field: str) -> bool:
        by_id(field).select()
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # The clipboard can be refused, or absent.
            return False
        return True

    def save_file(self, name: str, text: str) -> None:
        kind = {".json": "application/json", ".csv": "text/csv"}.get(Path(name).suffix, "text/plain")
        self._save(js.File.new(js_value([text]), name, js_value({"type": kind})))

    async def save_picture(self, name: str, svg: str) -> None:
        image = js.Image.new()
        image.src = "data:image/svg+xml," + js.encodeURIComponent(svg)
        await image.decode()
        canvas = js.OffscreenCanvas.new(image.width, image.height)
        canvas.getContext("2d").drawImage(image, 0, 0)
        self._save(
            js.File.new(js.Array.of(await canvas.convertToBlob()), name, js_value({"type": "image/png"}))
        )

    def _save(self, file: Element) -> None:
        shared = js.Object.new()
        shared.files = js.Array.of(file)
        # In a home-screen app a download fails, or strands the player on a page with no way back.
        if (
            self.browser_kind is BrowserKind.HOME_SCREEN
            and hasattr(js.navigator, "canShare")
            and js.navigator.canShare(shared)
        ):
            self._sharing.start(_unless_cancelled(js.navigator.share(shared)))
            return
        link = document.createElement("a")
        link.href, link.download = js.URL.createObjectURL(file), file.name
        link.click()
        self._releasing.call_later(_DOWNLOAD_SECONDS, lambda: js.URL.revokeObjectURL(link.href))

    def choose_file(self, field: str) -> None:
        by_id(field).click()
