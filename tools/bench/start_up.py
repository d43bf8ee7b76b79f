"""This benchmark compares the game's start-up with that of a bare PyScript page on the stock runtime."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from tools.bench.browser import (
    RECORD_READY_TIME,
    new_profile,
    print_figure,
    time_to_ready,
    wait_for_background_work,
)
from tools.site.build import ROOT

ROUNDS = 7
FIRST_VISITS = 3
NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}

_BARE_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.dataset.state = "playing"
</script><body>A bare page</body>"""
_RECORD_CARDS_TIME = """new MutationObserver((_, observer) => {
    if (!document.querySelector('.column .card[data-face]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => { window.cardsAt = performance.now() }));
}).observe(document, {subtree: true, childList: true})"""
_BYTES_UNTIL_READY = """() => ['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind))
    .filter((entry) => entry.startTime < readyAt).reduce((sum, entry) => sum + entry.transferSize, 0)"""
_FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0].startTime"


def _copy_sites(site: Path) -> None:
    """Put the game and the bare page side by side in one folder."""
    shutil.copytree(ROOT / "dist", site / "game")
    shutil.copytree(ROOT / "node_modules/pyodide", site / "bare/pyodide")
    shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", site / "bare/pyscript")
    (site / "bare/index.html").write_text(_BARE_PAGE)


def _time_first_visit() -> tuple[float, float, float, float]:
    """Return the times until cards show and can be played, and the bytes sent until then and in all."""
    with new_profile() as (player, server):
        sent: list[int] = []
        server.on_sent = lambda _, size: sent.append(size)
        page, devtools = player.page, player.page.context.new_cdp_session(player.page)
        page.add_init_script(f"{RECORD_READY_TIME};{_RECORD_CARDS_TIME}")
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        ready = time_to_ready(player)
        wait_for_background_work(player)
        return page.evaluate("() => cardsAt"), ready, page.evaluate(_BYTES_UNTIL_READY), sum(sent)


def run() -> None:
    cards, ready, early, whole = map(
        median, zip(*(_time_first_visit() for _ in range(FIRST_VISITS)), strict=True)
    )
    print_figure(
        "First visit: cards, and a playable board", f"{cards:.0f} ms and {ready:.0f} ms: {cards / ready:.2f}"
    )
    print_figure("First visit: until playable, and in all", f"{early / 1e6:.2f} MB and {whole / 1e6:.2f} MB")
    with tempfile.TemporaryDirectory() as site:
        _copy_sites(Path(site))
        with new_profile(Path(site)) as (player, _):
            player.page.add_init_script(RECORD_READY_TIME)
            time_to_ready(player, "game/")
            wait_for_background_work(player)
            time_to_ready(player, "bare/")
            bare, ours, paints = [], [], []
            for _ in range(ROUNDS):
                bare.append(time_to_ready(player, "bare/"))
                ours.append(time_to_ready(player, "game/"))
                paints.append(player.page.evaluate(_FIRST_PAINT))
    print_figure("Warm: bare page to its first line of Python", f"{median(bare):.0f} ms")
    print_figure(
        "Warm: the game to a playable board",
        f"{median(ours):.0f} ms, {median(ours) / median(bare):.2f} of that",
    )
    print_figure("Warm: the player's board painted", f"{median(paints):.0f} ms")
