"""How the time to load grows with the size of a save, and with the number of records."""

from spider import Move
from spider.game import Game
from spider.records import Entry, Outcome
from tools.bench.browser import new_profile, show
from tools.player import Player, stored
from tools.scenes import long_run
from web.model.saves import write

_TIME_LOADING = """
from time import perf_counter
from spider.records import summarize
from web.model.library import Library
from web.model.store import Store
from web.page.storage import LocalStorage

times = []
for _ in range(5):
    library = Library(Store(LocalStorage(), print), int, print)
    started = perf_counter()
    library.restore(library.saves()[0]), summarize(library.entries())
    times.append(perf_counter() - started)
1000 * min(times)
"""


def _long_game(moves: int) -> Game:
    game = long_run()
    here, there = game.position.gaps[:2]
    game.play(Move(0, here))
    while game.history.cursor < moves:
        game.play(Move(here, there))
        here, there = there, here
    return game


def _records(count: int) -> dict[str, str]:
    entries = (
        Entry(f"{n:016x}", 4, n, Outcome.WON, 1_800_000_000_000 + n, 900, 210, 140)
        for n in range(1, count + 1)
    )
    return {f"spider.record.{entry.attempt}": write(entry) for entry in entries}


def _load_ms(player: Player, storage: dict[str, str]) -> float:
    player.seed(storage)
    player.open()
    player.page.wait_for_timeout(4000)
    return float(player.page.evaluate("code => pyodide.runPython(code)", _TIME_LOADING))


def run() -> None:
    with new_profile() as (player, _):
        for name, storages in {
            "A save of 500 and of 5,000 moves": [stored(_long_game(moves)) for moves in (500, 5000)],
            "Records of 1,000 and of 10,000 games": [
                stored(long_run()) | _records(n) for n in (1000, 10_000)
            ],
        }.items():
            small, large = (_load_ms(player, storage) for storage in storages)
            show(name, f"{small:.0f} ms and {large:.0f} ms: {large / small:.1f}× for 10× the size")
