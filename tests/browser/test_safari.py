"""These tests make Chromium behave as Safari is documented to. None of them runs Safari itself."""

import json

import pytest
from playwright.sync_api import expect

from spider import parse_move, parse_moves
from tests.browser.checks import dialog, expect_message, expect_text
from tools.testing.sample_games import banked_game

pytestmark = pytest.mark.slow

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
DEVICES = {
    "iPhone": {"userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X)", "platform": "iPhone"},
    "iPad": {"userAgent": MAC, "platform": "MacIntel"},
    "other": {"userAgent": "Chrome/156", "platform": "Linux"},
}
# Runs first in the page and in the worker. Only a page is told of touch points.
AS_DEVICE = """{
  const facts = {...DEVICE, ...(globalThis.document && {maxTouchPoints: 5})};
  for (const [name, value] of Object.entries(facts)) Object.defineProperty(navigator, name, {value});
  globalThis.trampolines = 0;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(plain, parts) {
    const instance = new plain(...parts);
    trampolines += 'trampoline_call' in instance.exports;
    return instance;
  }});
}"""
IN_A_TAB = "navigator.standalone = false; navigator.storage.persist = async () => false"
ON_HOME_SCREEN = """navigator.standalone = true;
navigator.canShare = ({files}) => files.length === 1;
navigator.share = async ({files}) => {
  if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
  window.shared = await files[0].text();
  throw new DOMException('The player closed the sheet', 'AbortError');
};
HTMLAnchorElement.prototype.click = () => { throw new Error('stranded') }"""
AUDIO_NEEDS_A_TAP = """window.notes = 0;
let tapped = false, state = 'suspended';
addEventListener('click', ({target}) => { tapped = target.matches('button, button *') }, true);
Object.defineProperty(AudioContext.prototype, 'state', {get: () => state});
AudioContext.prototype.resume = () => new Promise((done) => tapped && done(state = 'running'));
for (const node of [OscillatorNode, AudioBufferSourceNode]) node.prototype.start = () => notes++;
AudioScheduledSourceNode.prototype.stop = () => {}"""


@pytest.mark.worker
@pytest.mark.parametrize(("device", "trampolines"), [("iPhone", 0), ("iPad", 0), ("other", 1)])
def test_the_trampoline_that_crashes_ios_18_is_used_only_on_other_devices(visit, device, trampolines):
    def inject_device(route):
        script = AS_DEVICE.replace("DEVICE", json.dumps(DEVICES[device])) + route.fetch().text()
        route.fulfill(content_type="text/javascript", body=script)

    player = visit(banked_game(), query=None)
    player.page.route("**/interpreter.js", inject_device)
    player.open()
    player.press("h")
    expect(player.button("Play it")).to_be_visible()
    assert [scope.evaluate("() => trampolines") for scope in (player.page, *player.page.workers)] == [
        trampolines
    ] * 2


def test_a_tab_warns_of_data_loss_and_its_export_opens_in_the_home_screen_app(visit, tmp_path):
    game = banked_game(1, 1, moves=30)
    player = visit(game, touch=True, script=IN_A_TAB)
    player.drag_all(game.proof[30:32])
    player.page.click("#new")
    player.button("Start game").click()
    expect_message(player, "Safari deletes your games")
    player.button("Protect them").click()
    expect(dialog(player)).to_contain_text("Add to Home Screen")
    with player.page.expect_download() as download:
        player.button("Export").click()
    download.value.save_as(file := tmp_path / "records.json")
    player.page.close()

    player = visit(touch=True, script=ON_HOME_SCREEN)
    expect_message(player, "played in Safari")
    player.button("Your data").click()
    player.page.set_input_files("#import-file", file)
    expect(dialog(player)).to_contain_text("Imported 1 finished game")
    player.button("Export").click()
    assert (
        json.loads(player.page.wait_for_function("() => window.shared").json_value())["games"][0]["cursor"]
        == 32
    )


def test_sound_waits_for_a_tap_and_the_notes_before_it_are_dropped(visit):
    player = visit(banked_game(1, 1), script=AUDIO_NEEDS_A_TAP, sound=True)
    player.drag_all(parse_moves("2-4 3-4"))  # No deal, since a click on the stock would be a tap.
    player.advance_clock(1.5)
    player.page.click("#menu")
    player.press("Escape")
    player.advance_clock(0.5)
    assert player.page.evaluate("() => notes") == 0
    player.drag(parse_move("1-9"))
    expect_text(player, "moves", 3)
    player.page.wait_for_function("() => notes === 2")


@pytest.mark.worker
def test_the_worker_sets_its_timer_before_each_slice_so_that_the_two_overlap(visit):
    player = visit(banked_game(4, 1, "deal deal deal"))
    player.press("h")
    expect(player.button("Play it")).to_be_visible()
    worker = player.page.workers[0]
    worker.evaluate(
        """() => { const set = setTimeout;
            self.order = '';
            self.setTimeout = (work) => (order += 'set ', set(work, 4));
            self.note = (word) => { order += word };
            pyodide.runPython(`
                import js, web.worker.jobs as jobs
                plain = jobs.Queue.run_slice
                jobs.Queue.run_slice = lambda queue: js.note("work ") or plain(queue)`) }"""
    )
    player.choose("menu", "Can I still win?", "Ask the solver")
    expect(player.page.locator("dialog .answer")).to_be_visible()
    order = worker.evaluate("() => order")
    assert order.startswith("set work ") and order.count("set work") == order.count("work")
