"""This benchmark compares the page's speed with 50,000 stored records and with none."""

import random
from collections.abc import Callable
from datetime import date, timedelta
from statistics import median

from spider import Move
from spider.game.daily import daily_number
from spider.game.game import Game
from spider.game.records import Outcome, Record
from tools.bench.browser import (
    RECORD_READY_TIME,
    new_profile,
    print_figure,
    time_to_ready,
    wait_for_background_work,
)
from tools.testing.memory_storage import MemoryStorage
from tools.testing.player import Player, stored
from tools.testing.sample_games import banked_game, long_run
from web.storage.player_data import PlayerData
from web.storage.saves import Save

RECORDS = 50_000
REPLAYS = 100
DAILIES = 3650
SUITS = 4  # All at one suit count, which is the worst case.
ROUNDS = 5

# From the input's own timestamp until the frame that shows the awaited element has been painted.
_TIME_UNTIL = """([kind, selector]) => { window.delay = new Promise(done => addEventListener(kind, event => {
    const painted = () => done(performance.now() - event.timeStamp);
    const look = () => document.querySelector(selector)
        ? scheduler.postTask(painted, {priority: 'user-blocking'}) : requestAnimationFrame(look);
    requestAnimationFrame(look);
}, {once: true, capture: true})) }"""
_FREE_CHARACTERS = """() => { let free = 0;
    for (let step = 2 ** 22; step >= 1024; step /= 2)
        try { localStorage.setItem('room', 'x'.repeat(free + step)); free += step } catch {}
    localStorage.removeItem('room');
    return free;
}"""
_TIME_RESTORING = """
from time import perf_counter
from web.browser.storage import LocalStorage
from web.storage.saves import Save

[key] = [name for name in LocalStorage().names() if name.startswith("spider.game.")]
times = []
for _ in range(5):
    started = perf_counter()
    Save.parse(LocalStorage().get(key)).restore()
    times.append(perf_counter() - started)
1000 * min(times)
"""


def _full_storage() -> dict[str, str]:
    """Return the storage of someone who has played for years."""
    rng, storage, now = random.Random(1), MemoryStorage(), 1_700_000_000_000
    data = PlayerData(storage, lambda: now, print, print)
    entries = []
    for count in range(RECORDS - REPLAYS):
        day = date(2026, 1, 1) - timedelta(days=count) if count < DAILIES else None
        number = daily_number(day, SUITS) if day else rng.randint(1, 999_999)
        outcome, figures = rng.choice(list(Outcome)[1:]), (rng.randint(600, 3000), 210, 140)
        key, when = rng.randbytes(8).hex(), now - 60_000 * (count + 1)
        entries.append(Record(key, SUITS, number, outcome, when, *figures, str(day or ""), runs=8))
    data.store.write_all(data.records[SUITS].writes_for(entries))
    for number in range(REPLAYS):
        game = banked_game(SUITS, 101 + number, moves=-1)
        game.play(game.proof[-1], now + number)
        data.games.write(Save.of(game, 0))
    data.clean_up()
    return storage.items


def _time_input(player: Player, event: str, selector: str, send: Callable[[], object]) -> float:
    """Send an input, and return the milliseconds until the element that `selector` names is painted."""
    player.page.evaluate(_TIME_UNTIL, [event, selector])
    player.page.wait_for_timeout(500)
    send()
    player.page.wait_for_timeout(700)
    return float(player.page.evaluate("() => delay"))


def _time_screens(player: Player, storage: dict[str, str]) -> dict[str, float]:
    """Time the start-up, a move and each screen that reads the records, on the given storage."""
    game = banked_game(SUITS, 1, moves=-2)
    player.fill_storage(storage | stored(game, speed="instant"))
    player.open()  # as a player's last visit left it
    times = {"Start-up": time_to_ready(player)}
    wait_for_background_work(player)
    player.page.click("#menu")
    times["Statistics"] = _time_input(
        player, "click", ".statistics-screen", player.button("Statistics").click
    )
    player.press("Escape")
    player.page.click("#menu")
    times["Daily"] = _time_input(player, "click", ".daily-screen", player.button("Daily game").click)
    player.press("Escape")
    for name, selector, move in zip(
        ("A move", "The win screen"), ("body", ".win-screen"), game.proof[-2:], strict=True
    ):
        player.wait_for_animations()
        player.start_drag(move.source, move.size, player.card_point(move.target))
        times[name] = _time_input(player, "pointerup", selector, player.page.mouse.up)
    return times


def _long_game(moves: int) -> Game:
    """Return a game of that many moves, most of which pass one card between two gaps."""
    game = long_run()
    here, there = game.position.gaps[:2]
    game.play(Move(0, here))
    while game.node.depth < moves:
        game.play(Move(here, there))
        here, there = there, here
    return game


def _time_restore(player: Player, moves: int) -> float:
    """Return the milliseconds that the page takes to load a save of that many moves."""
    player.fill_storage(stored(_long_game(moves)))
    player.open()
    return float(player.page.evaluate("code => pyodide.runPython(code)", _TIME_RESTORING))


def run() -> None:
    years = _full_storage()
    with new_profile() as (player, _):
        player.page.add_init_script(RECORD_READY_TIME)
        rounds = [(_time_screens(player, {}), _time_screens(player, years)) for _ in range(ROUNDS)]
        used, free = sum(map(len, [*years, *years.values()])), player.page.evaluate(_FREE_CHARACTERS)
        print_figure(
            f"{RECORDS:,} records and {REPLAYS} replays",
            f"{used / 1e6:.2f} M characters; {free / 1e6:.2f} M free",
        )
        for name in rounds[0][0]:
            none, many = (median(times[name] for times in side) for side in zip(*rounds, strict=True))
            print_figure(
                f"{name}: with none, and with them", f"{none:.0f} ms and {many:.0f} ms: {many / none:.2f}×"
            )
        small, large = (_time_restore(player, moves) for moves in (500, 5000))
        print_figure(
            "Loading a save of 500 and of 5,000 moves",
            f"{small:.0f} ms and {large:.0f} ms: {large / small:.1f}×",
        )
