"""This package is the `spider-solitaire` command, which adds `play` to the solver's commands.

The wheel ships this folder as the package `spider_solitaire`, with the built site inside it. That is why its
imports of itself are relative.
"""

import argparse
import contextlib
import errno
import sys
import threading
import webbrowser
from pathlib import Path

from solver.cli import main as cli
from solver.cli.arguments import Commands
from spider import Unreadable

from .server import SiteServer

# Browsers keep saved games by port, so the port stays the same from one run to the next.
DEFAULT_PORT = 8104


def main() -> int:
    return cli.main(extra_commands=[_register_play])


def _register_play(commands: Commands) -> None:
    parser = commands.add_parser("play", help="serve the game on this computer and open it in the browser")
    parser.add_argument("--port", type=int, help=f"default: {DEFAULT_PORT}; 0 picks a free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=_play)


def _find_site() -> Path:
    """Return the folder of the built site, in an installed package or in a checkout."""
    package = Path(__file__).resolve().parent
    for folder in (package / "site", package.parents[1] / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise FileNotFoundError("the site is not built; run ./build.sh")


def _listen(port: int | None) -> SiteServer:
    """Return a server on the given port.

    With none given, use the default port, or a free one if it is taken.
    """
    if port is not None and not 0 <= port < 2**16:
        raise Unreadable(f"a port is a number from 0 to 65535, not {port}")
    site = _find_site()
    try:
        return SiteServer(site, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise OSError(f"cannot listen on that port: {error.strerror}") from None
    print(f"Port {DEFAULT_PORT} is taken. Games saved there will not show at another port.", file=sys.stderr)
    return SiteServer(site, 0)


def _play(arguments: argparse.Namespace) -> int:
    with _listen(arguments.port) as server:
        print(f"Spider Solitaire is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            # A browser's launcher may not return until the browser closes.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
