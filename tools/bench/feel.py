"""This benchmark times input on a slow device, and measures the page when idle and after long play."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from math import cos, sin

from playwright.sync_api import CDPSession

from spider import DEAL
from tools.bench.browser import (
    WASM_MEGABYTES,
    format_timings,
    new_profile,
    percentile,
    print_figure,
    wait_for_background_work,
)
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
_TIME_FRAMES = """() => { window.intervals = []; let last;
    const frame = (now) => { if (last) intervals.push(now - last); last = now; requestAnimationFrame(frame) };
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


def _time_input(player: Player, event: str, send: Callable[[], object]) -> float:
    """Send an input, and return the milliseconds until the next frame is painted.

    It pauses as a quick player would, so that events do not queue behind one another.
    """
    player.page.evaluate(_TIME_NEXT_INPUT, event)
    player.page.wait_for_timeout(100)
    send()
    player.page.wait_for_timeout(QUIET_MS)
    delay = float(player.page.evaluate("() => delay"))
    player.wait_for_animations()
    return delay


def _press(player: Player, point: Point) -> None:
    player.page.mouse.move(*point)
    player.page.wait_for_timeout(100)
    player.page.mouse.down()


def _time_click(player: Player, point: Point) -> float:
    _press(player, point)
    return _time_input(player, "pointerup", player.page.mouse.up)


def _time_inputs(player: Player) -> Iterator[tuple[str, float]]:
    """Play sixty moves by clicks and drags in turn, and yield the name and the delay of each input.

    Each deal and each tenth move is also undone and redone.
    """
    mouse, stock = player.page.mouse, player.page.evaluate("() => stock.getBoundingClientRect()")
    for count, move in enumerate(banked_game(2, 1).proof[:60]):
        if move == DEAL:
            yield "Dealing", _time_click(player, (stock["x"] + 20, stock["y"] + 20))
        elif count % 2:
            yield "Picking up", _time_click(player, player.card_point(move.source, move.size))
            yield "Putting down", _time_click(player, player.card_point(move.target))
        else:
            target = player.card_point(move.target)
            _press(player, player.card_point(move.source, move.size))
            yield "Starting a drag", _time_input(player, "pointermove", partial(mouse.move, *target))
            yield "Dropping", _time_input(player, "pointerup", mouse.up)
        for key in "zy" if count % 10 == 0 or move == DEAL else "":
            yield "Undo and redo", _time_input(player, "keydown", partial(player.press, key))


def _measure_input_delay(player: Player) -> None:
    inputs = list(_time_inputs(player))
    if player.text("moves") != "60":
        raise RuntimeError("not every input made its move")
    delays = [delay for _, delay in inputs]
    print_figure(f"Input to frame, {len(delays)} inputs, {THROTTLE}× throttled", format_timings(delays, 95))
    for name in dict(inputs):
        print_figure(f"  {name}", format_timings([delay for kind, delay in inputs if kind == name], 95))
    # For comparison: what the browser takes for the smallest change, with no Python.
    player.page.evaluate(_BLINK_ON_SHIFT)
    least = [_time_input(player, "keydown", partial(player.press, "Shift")) for _ in range(40)]
    print_figure("One card recoloured by plain JavaScript", format_timings(least, 95))
    print_figure("The ratio of the 95th percentiles", f"{percentile(delays, 95) / percentile(least, 95):.2f}")


def _measure_drag(player: Player) -> None:
    """Print the share of frames that are on time while thirteen cards are dragged."""
    player.start_drag(0, 13, (700, 300))
    if player.page.locator(".dragged").count() != 13:
        raise RuntimeError("the drag did not pick up thirteen cards")
    player.page.evaluate(_TIME_FRAMES)
    started = time.monotonic()
    while (elapsed := time.monotonic() - started) < DRAG_SECONDS:
        player.page.mouse.move(700 + 450 * sin(2 * elapsed), 300 + 90 * cos(3 * elapsed))
    intervals = player.page.evaluate("() => intervals")
    player.page.mouse.up()
    share = sum(interval <= FRAME_MS for interval in intervals) / len(intervals)
    print_figure(
        f"13-card drag, {THROTTLE}× throttled", f"{share:.1%} of {len(intervals)} frames within {FRAME_MS} ms"
    )


def _measure_idle(player: Player, session: CDPSession) -> None:
    """Print how many timers an untouched game sets, and how busy it keeps the page."""
    page, worker = player.page, player.page.workers[0]
    page.evaluate("() => { timers = 0 }")
    worker.evaluate(f"() => {_COUNT_TIMERS}")
    before = _metrics(session)["TaskDuration"]
    page.wait_for_timeout(IDLE_SECONDS * 1000)
    busy = (_metrics(session)["TaskDuration"] - before) / IDLE_SECONDS
    timers = (
        f"{page.evaluate('() => timers')} timers in the page, {worker.evaluate('() => timers')} in the worker"
    )
    print_figure(f"Idle for {IDLE_SECONDS} s", f"{timers}; busy {busy:.2%} of the time")


def _play_and_undo(player: Player, moves: int) -> None:
    game = banked_game(2, 1)
    for move in game.proof[:moves]:
        player.key_move(game.position, move)
        game.play(move)
    player.press(*"z" * moves)


def _measure_memory(player: Player, session: CDPSession) -> None:
    """Print the page's memory after each thousand moves and undos."""
    _play_and_undo(player, 20)  # The first time fills the history and the caches.
    for thousands in range(3):
        player.wait_for_animations()
        session.send("HeapProfiler.collectGarbage")
        metrics = _metrics(session)
        objects = player.page.evaluate(
            "() => pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"
        )
        heaps = f"Python {player.page.evaluate(WASM_MEGABYTES):.0f} MB, {objects} objects; "
        heaps += f"JavaScript {metrics['JSHeapUsedSize'] / 1e6:.1f} MB; {metrics['Nodes']:.0f} nodes"
        print_figure(f"Memory after {thousands * 1000} moves and undos", heaps)
        for _ in range(25 if thousands < 2 else 0):
            _play_and_undo(player, 20)


def run() -> None:
    with new_profile() as (player, _):
        session = player.page.context.new_cdp_session(player.page)
        session.send("Performance.enable")
        for measure, game in ((_measure_input_delay, banked_game(2, 1)), (_measure_drag, long_run())):
            player.fill_storage(stored(game, always_pick_up=True, carry_mixed=measure is _measure_drag))
            player.open()
            wait_for_background_work(player)
            session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
            measure(player)
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        player.fill_storage(stored(banked_game(2, 1)))
        player.page.add_init_script(_COUNT_TIMERS)
        player.open()
        wait_for_background_work(player)
        _measure_idle(player, session)
        _measure_memory(player, session)
