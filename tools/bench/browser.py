"""This module holds what the benchmarks that run in Chromium share."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from tools.launcher.server import SiteServer
from tools.site.build import ROOT
from tools.testing.chromium import launch_options
from tools.testing.player import DESKTOP, Player, serve_site
from web.formats import typed_json
from web.worker.protocol import Ask, Cancel, FindHints, FromWorker, Priority, Solve

WASM_MEGABYTES = "() => pyodide._module.HEAP8.length / 1e6"
RECORD_READY_TIME = """new MutationObserver(() => { window.readyAt ??= performance.now() })
    .observe(document, {subtree: true, attributeFilter: ['data-state']})"""
_SEND_REQUEST = """([request, cancel, cancelAfter]) => new Promise((done) => {
    const worker = document.querySelector('script[name^=solver]').xworker;
    let started = performance.now();
    worker.addEventListener('message', function receive({data}) {
        const [[kind, [job]]] = Object.entries(JSON.parse(data));
        if (job !== -1 || kind === 'Working') return;
        worker.removeEventListener('message', receive);
        done([data, performance.now() - started]);
    });
    worker.postMessage(request);
    if (cancelAfter) setTimeout(() => {
        started = performance.now();
        worker.postMessage(cancel);
    }, cancelAfter);
})"""


@contextmanager
def new_profile(site: Path = ROOT / "dist") -> Iterator[tuple[Player, SiteServer]]:
    """Serve the site, and open Chromium on a new profile.

    The profile is on disk, as a player's is, because a private window caches differently.
    """
    with (
        serve_site(site) as server,
        tempfile.TemporaryDirectory() as profile,
        sync_playwright() as playwright,
    ):
        context = playwright.chromium.launch_persistent_context(profile, **launch_options(), **DESKTOP)
        context.set_default_timeout(120_000)
        yield Player(context.pages[0], server.url), server
        context.close()


def time_to_ready(player: Player, path: str = "") -> float:
    """Return the milliseconds until a new visit can be played. The page must run `RECORD_READY_TIME`."""
    player.page.goto("about:blank")
    player.page.wait_for_timeout(1000)
    player.open(path)
    return float(player.page.evaluate("() => readyAt"))


def wait_for_background_work(player: Player) -> None:
    """Wait until the worker has started and proved the next game, and the offline copy is made."""
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.press("h")
    player.page.wait_for_selector("#offers .primary")  # Play it, or the way out of a dead end
    player.page.wait_for_timeout(5000)


def ask_worker(player: Player, job: FindHints | Solve, cancel_after: int = 0) -> tuple[Any, float]:
    """Send a job straight to the worker, and return its last report and the milliseconds that it took."""
    messages = Ask(-1, Priority.WAITED_FOR, job), Cancel(-1)
    report, milliseconds = player.page.evaluate(
        _SEND_REQUEST, [*map(typed_json.dumps, messages), cancel_after]
    )
    return typed_json.loads(FromWorker, report), milliseconds


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]


def format_timings(values: Sequence[float], percent: int) -> str:
    """Return the median, the given percentile and the worst of some times in milliseconds, as text."""
    figures = median(values), percentile(values, percent), max(values)
    return "median {:.0f} ms, {percent}% {:.0f} ms, worst {:.0f} ms".format(*figures, percent=percent)


def print_figure(name: str, result: str) -> None:
    print(f"{name:<46}{result}", flush=True)
