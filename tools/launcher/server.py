"""This module serves the built site on loopback as a static host does, with compression and ETags."""

import gzip
import hashlib
import sys
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

# Listed here because the system's own table gets .js and .wasm wrong on some machines.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".txt": "text/plain; charset=utf-8",
}
_COMPRESSED_ALREADY = (".zip", ".pack", ".png", ".woff2")


class SiteServer(ThreadingHTTPServer):
    """A site server serves one folder's files under the path `prefix`. Tests may change its attributes."""

    request_queue_size = 64  # the service worker asks for every file at once
    allow_reuse_address = sys.platform != "win32"  # There it would let a second server take a port in use.

    def __init__(self, site: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site
        self.prefix = prefix
        self.page_cache_control = "no-cache"
        self.on_sent: Callable[[str, int], None] = lambda _path, _size: None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def find(self, path: str) -> Path | None:
        """Return the file that a request's path names, or None if the site has no such file."""
        if not path.startswith(self.prefix):
            return None
        try:
            file = (
                self.site / (path + "index.html" * path.endswith("/")).removeprefix(self.prefix)
            ).resolve()
            return file if file.is_relative_to(self.site.resolve()) and file.is_file() else None
        except (OSError, ValueError):
            return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab that closes is no error.
            super().handle_error(request, client_address)


@lru_cache(maxsize=128)
def _compress(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class _Handler(BaseHTTPRequestHandler):
    """A handler answers the GET and HEAD requests of one connection."""

    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        file = self.server.find(path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = file.read_bytes()
        etag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        unchanged = self.headers["If-None-Match"] == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", etag)
        is_page = file.suffix == ".html"
        self.send_header("Cache-Control", self.server.page_cache_control if is_page else "max-age=600")
        if unchanged:
            self.end_headers()
            return
        if "gzip" in self.headers.get("Accept-Encoding", "") and file.suffix not in _COMPRESSED_ALREADY:
            body = _compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", _MEDIA_TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.server.on_sent(path, len(body))
            self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815 - the base class looks for this name

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since the terminal belongs to a player."""
