"""These helpers read and check the page for the browser tests."""

import json
import re
import time

from playwright.sync_api import expect

from tests.helpers import ROOT
from tools.testing.memory_storage import MemoryStorage
from web.storage.player_data import PlayerData
from web.table.layout import Box, Dimensions

TIMEOUT_MS = 60_000  # generous, since no test measures time

# Does what a browser does when the site can be installed. Its prompt is an element in the page.
OFFER_TO_INSTALL = """() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {
  prompt: () => document.body.insertAdjacentHTML('beforeend', '<b id="install-prompt" hidden>prompted</b>'),
}))"""
# An open dialog makes the rest of the page inert, so it is checked alone.
_RUN_AXE = """async (exclude) => {
  skipPainting.disabled = true;
  const options = {preload: false, resultTypes: ['violations'], selectors: false};
  const {violations} = await axe.run(document.querySelector('dialog[open]') ?? {exclude}, options);
  skipPainting.disabled = false;
  return Object.fromEntries(violations.map(({id, nodes}) => [id, nodes.map((node) => node.html)]));
}"""
SMALL_LABELS = """() => [...document.querySelectorAll('#app *, dialog *')]
  .filter((it) => it.checkVisibility() && [...it.childNodes].some((node) => node.data?.trim()))
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 13).map((it) => it.outerHTML)"""


def find_accessibility_faults(player, *, with_cards=True):
    """Return, by rule, the elements that break one of axe-core's rules or whose text is too small."""
    page = player.page
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text() + ";0")
    found = page.evaluate(
        _RUN_AXE, [] if with_cards else ["#columns", "#loose"]
    )  # They take most of its time.
    return found | ({"small": small} if (small := page.evaluate(SMALL_LABELS)) else {})


def expect_message(player, pattern):
    """Wait until the message line matches the regular expression."""
    expect(player.page.locator("#message")).to_contain_text(re.compile(pattern))


def expect_text(player, name, value):
    """Wait until the element with this id shows the value."""
    expect(player.page.locator(f"#{name}")).to_have_text(str(value))


def dialog(player):
    """Find the open dialog."""
    return player.page.locator("dialog[open]")


def deal_number(player, suits, number):
    """Ask for a game by its number, under New."""
    player.page.click("#new")
    player.page.check(f"[name=suits][value='{suits}']")
    player.page.click("#new-game summary")
    player.page.get_by_label("Game number").fill(str(number))
    player.press("Enter")


def stored_documents(player, kind):
    """Return each stored document of this kind, parsed."""
    return [json.loads(text) for key, text in player.storage().items() if key.startswith(f"spider.{kind}.")]


def stored_data(player):
    """Return the player's data, read from a copy of the page's storage."""
    return PlayerData(MemoryStorage(player.storage()), int, print, print)


def stored_outcomes(player):
    """Return the sorted outcomes of the player's games, including those under way."""
    data = stored_data(player)
    entries = (
        entry
        for suits, store in data.records.items()
        for entry in (*store.records(), *store.unknown(data.unrecorded(suits)))
    )
    return sorted(entry.outcome for entry in entries)


def read_statistics(player):
    """Open Statistics, and return its figures by name."""
    player.press("Escape")
    player.choose("menu", "Statistics")
    expect(player.page.locator(".statistics-screen")).to_contain_text("Played")
    # In one step, because the dialog is drawn again when the grades arrive.
    return player.page.evaluate(
        """() => Object.fromEntries([...document.querySelectorAll('.numbers div')]
            .map((figure) => ['dt', 'dd'].map((part) => figure.querySelector(part).innerText)))"""
    )


MEASURE_FRAME = """() => {
  const box = (it) => ['x', 'y', 'width', 'height'].map((name) => it.getBoundingClientRect()[name]);
  const columns = [...document.querySelectorAll('.column')], slot = getComputedStyle(columns[0], '::before');
  return [columns.map(box), parseFloat(slot.width), parseFloat(slot.height)];
}"""


def measure_frame(player):
    """Return the columns' boxes and the size of a card, as the browser has laid them out."""
    boxes, width, height = player.page.evaluate(MEASURE_FRAME)
    return Dimensions(tuple(Box(*box) for box in boxes), width, height)


def wait_until(player, condition):
    """Check the condition once a frame until it holds. This is for what Playwright cannot wait for itself."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        player.wait_for_drawing()


def set_date(day):
    """Return a script that starts the page's clock at local noon on that day."""
    return f"testClock.setDate('{day}T12:00')"


def go_offline(player):
    """Empty the browser's own cache, and tell the tab that it has no network. Stop the server first."""
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    conditions = {"offline": True, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", conditions)
