"""How the cards feel on a slow device, and what the page costs when left alone or played for long."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from math import cos, sin

from playwright.sync_api import CDPSession

from spider import DEAL
from tools.bench.browser import WASM_MEGABYTES, new_profile, percentile, show, spread_of, wait_for_chores
from tools.testing.player import Player, Point, stored
from tools.testing.sample_games import banked_game, long_run

THROTTLE = 4
DRAG_SECONDS = IDLE_SECONDS = 10
FRAME_MS = 17
QUIET_MS = 300  # after an input, so that the benchmark's own scripts do not run before its frame

# From the input's own timestamp until the frame that follows its handlers has been painted.
_TIME_NEXT_INPUT = """(kind) => { window.delay = new Promise((done) => addEventListener(kind, (event) => {
    const painted = () => done(performance.now() - event.timeStamp);
    requestAnimationFrame(() => scheduler.postTask(painted, {priority: 'user-blocking'}));
}, {once: true, capture: true})) }"""
_BLINK_ON_SHIFT = """() => { const card = document.querySelector('[data-card]');
    addEventListener('keydown', (event) => {
        event.stopPropagation();
        card.classList.toggle('hinted');
    }, {capture: true});
}"""
_TIME_FRAMES = """() => { window.gaps = []; let last;
    const frame = (now) => { if (last) gaps.push(now - last); last = now; requestAnimationFrame(frame) };
    requestAnimationFrame(frame);
}"""
_COUNT_TIMERS = """{ self.timers = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
        const plain = self[name];
        self[name] = (...rest) => (timers++, plain(...rest));
    }
}"""


def _metrics(session: CDPSession) -> dict[str, float]:
    return {metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]}


def _delay(player: Player, event: str, send: Callable[[], object]) -> float:
    """At a quick player's pace. Sent all at once, events would queue behind one another."""
    player.page.evaluate(_TIME_NEXT_INPUT, event)
    player.page.wait_for_timeout(100)
    send()
    player.page.wait_for_timeout(QUIET_MS)
    delay = float(player.page.evaluate("() => delay"))
    player.settle()
    return delay


def _press(player: Player, point: Point) -> None:
    player.page.mouse.move(*point)
    player.page.wait_for_timeout(100)
    player.page.mouse.down()


def _click(player: Player, point: Point) -> float:
    _press(player, point)
    return _delay(player, "pointerup", player.page.mouse.up)


def _inputs(player: Player) -> Iterator[tuple[str, float]]:
    """Sixty moves, by clicks and drags in turn, with an undo and a redo after each deal and tenth move."""
    mouse, stock = player.page.mouse, player.page.evaluate("() => stock.getBoundingClientRect()")
    for count, move in enumerate(banked_game(2, 1).proof[:60]):
        if move == DEAL:
            yield "Dealing", _click(player, (stock["x"] + 20, stock["y"] + 20))
        elif count % 2:
            yield "Picking up", _click(player, player.grip(move.source, move.size))
            yield "Putting down", _click(player, player.grip(move.target))
        else:
            target = player.grip(move.target)
            _press(player, player.grip(move.source, move.size))
            yield "Starting a drag", _delay(player, "pointermove", partial(mouse.move, *target))
            yield "Dropping", _delay(player, "pointerup", mouse.up)
        for key in "zy" if count % 10 == 0 or move == DEAL else "":
            yield "Undo and redo", _delay(player, "keydown", partial(player.press, key))


def _input_delay(player: Player) -> None:
    inputs = list(_inputs(player))
    if player.text("moves") != "60":
        raise RuntimeError("not every input made its move")
    delays = [delay for _, delay in inputs]
    show(f"Input to frame, {len(delays)} inputs, {THROTTLE}× throttled", spread_of(delays, 95))
    for name in dict(inputs):
        show(f"  {name}", spread_of([delay for kind, delay in inputs if kind == name], 95))
    # The yardstick: what the browser takes for the smallest change, with no Python.
    player.page.evaluate(_BLINK_ON_SHIFT)
    least = [_delay(player, "keydown", partial(player.press, "Shift")) for _ in range(40)]
    show("One card recoloured by plain JavaScript", spread_of(least, 95))
    show("The ratio of the 95th percentiles", f"{percentile(delays, 95) / percentile(least, 95):.2f}")


def _drag_frames(player: Player) -> None:
    player.start_drag(0, 13, (700, 300))
    if player.page.locator(".dragged").count() != 13:
        raise RuntimeError("the drag did not pick up thirteen cards")
    player.page.evaluate(_TIME_FRAMES)
    started = time.monotonic()
    while (elapsed := time.monotonic() - started) < DRAG_SECONDS:
        player.page.mouse.move(700 + 450 * sin(2 * elapsed), 300 + 90 * cos(3 * elapsed))
    gaps = player.page.evaluate("() => gaps")
    player.page.mouse.up()
    share = sum(gap <= FRAME_MS for gap in gaps) / len(gaps)
    show(f"13-card drag, {THROTTLE}× throttled", f"{share:.1%} of {len(gaps)} frames within {FRAME_MS} ms")


def _idle(player: Player, session: CDPSession) -> None:
    page, worker = player.page, player.page.workers[0]
    page.evaluate("() => { timers = 0 }")
    worker.evaluate(f"() => {_COUNT_TIMERS}")
    before = _metrics(session)["TaskDuration"]
    page.wait_for_timeout(IDLE_SECONDS * 1000)
    busy = (_metrics(session)["TaskDuration"] - before) / IDLE_SECONDS
    timers = (
        f"{page.evaluate('() => timers')} timers in the page, {worker.evaluate('() => timers')} in the worker"
    )
    show(f"Idle for {IDLE_SECONDS} s", f"{timers}; busy {busy:.2%} of the time")


def _play_and_undo(player: Player, moves: int) -> None:
    game = banked_game(2, 1)
    for move in game.proof[:moves]:
        player.key_move(game.position, move)
        game.play(move)
    player.press(*"z" * moves)


def _memory(player: Player, session: CDPSession) -> None:
    _play_and_undo(player, 20)  # The first time fills the history and the caches.
    for thousands in range(3):
        player.settle()
        session.send("HeapProfiler.collectGarbage")
        metrics = _metrics(session)
        objects = player.page.evaluate(
            "() => pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"
        )
        heaps = f"Python {player.page.evaluate(WASM_MEGABYTES):.0f} MB, {objects} objects; "
        heaps += f"JavaScript {metrics['JSHeapUsedSize'] / 1e6:.1f} MB; {metrics['Nodes']:.0f} nodes"
        show(f"Memory after {thousands * 1000} moves and undos", heaps)
        for _ in range(25 if thousands < 2 else 0):
            _play_and_undo(player, 20)


def run() -> None:
    with new_profile() as (player, _):
        session = player.page.context.new_cdp_session(player.page)
        session.send("Performance.enable")
        for measure, game in ((_input_delay, banked_game(2, 1)), (_drag_frames, long_run())):
            player.seed(stored(game, always_pick_up=True, carry_mixed=measure is _drag_frames))
            player.open()
            wait_for_chores(player)
            session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
            measure(player)
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        player.seed(stored(banked_game(2, 1)))
        player.page.add_init_script(_COUNT_TIMERS)
        player.open()
        wait_for_chores(player)
        _idle(player, session)
        _memory(player, session)
