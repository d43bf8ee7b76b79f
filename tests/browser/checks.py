import json
import re

from playwright.sync_api import expect

from tests.helpers import ROOT
from tools.testing.memory_storage import MemoryStorage
from web.storage.player_data import PlayerData

# Lets a test stand between the page and its worker: while `window.swallow` is set, no question gets there.
INTERCEPT_WORKER = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data, ...rest) {
  if (!(window.swallow && typeof data === "string")) post.call(this, data, ...rest);
};
"""
SMALL_LABELS = """() => [...document.querySelectorAll('#app *, dialog *')]
  .filter((it) => it.checkVisibility() && [...it.childNodes].some((node) => node.data?.trim()))
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 13).map((it) => it.outerHTML)"""


def violations(player, *, with_cards=True):
    """Of axe-core's rules, and of the least size of a label: the elements, by rule."""
    page = player.page
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    broken = page.evaluate(
        "async (exclude) => (await axe.run({exclude}, {preload: false, resultTypes: ['violations']}))"
        ".violations",
        [] if with_cards else ["#columns", "#loose"],  # They take most of its time.
    )
    found = {rule["id"]: [node["html"] for node in rule["nodes"]] for rule in broken}
    return found | ({"small": small} if (small := page.evaluate(SMALL_LABELS)) else {})


def says(player, pattern):
    expect(player.page.locator("#message")).to_contain_text(re.compile(pattern))


def figure_is(player, name, value):
    expect(player.page.locator(f"#{name}")).to_have_text(str(value))


def dialog(player):
    return player.page.locator("dialog[open]")


def documents(player, kind):
    return [json.loads(text) for key, text in player.storage().items() if key.startswith(f"spider.{kind}.")]


def data(player):
    """On a copy of the page's storage."""
    return PlayerData(MemoryStorage(player.storage()), int, print, print)


def outcomes(player):
    storage_copy = data(player)
    entries = (
        entry
        for suits, record_store in storage_copy.records.items()
        for entry in (*record_store.records(), *record_store.unknown(storage_copy.unrecorded(suits)))
    )
    return sorted(entry.outcome for entry in entries)


def statistics(player):
    player.press("Escape")
    player.choose("menu", "Statistics")
    expect(dialog(player)).to_contain_text("Played")
    names, values = (player.page.locator(f".numbers {part}").all_inner_texts() for part in ("dt", "dd"))
    return dict(zip(names, values, strict=True))
