"""This benchmark measures the solver in Chromium: its time to prove and to cancel, and its memory."""

from solver.proof import proves
from spider import Position, deal
from tools.bench.browser import (
    WASM_MEGABYTES,
    ask_worker,
    format_timings,
    new_profile,
    print_figure,
    wait_for_background_work,
)
from tools.bench.classic import classic_deal
from tools.testing.casual import asked_position
from tools.testing.player import Player, stored
from tools.testing.sample_games import banked_game
from web.worker import efforts
from web.worker.protocol import Solve

UNBANKED = range(1001, 1101)
UNSOLVED_DEAL = 14934  # No solver has won it, so a search of it runs until it is cancelled.
UNDECIDED_GAME = 200_009  # Where the casual player asks, the proofs of loss run to their limit of memory.
LONG_SEARCH_MS = 60_000


def _measure_proofs(player: Player) -> None:
    reports = {
        deal(4, number): ask_worker(player, Solve(deal(4, number), efforts.PROOF)) for number in UNBANKED
    }
    won = sum(proves(start, answer.value.moves) for start, (answer, _) in reports.items())
    times = format_timings([milliseconds for _, milliseconds in reports.values()], 90)
    print_figure(f"Proving four-suit games {UNBANKED[0]}-{UNBANKED[-1]}", f"{won} won; {times}")


def _measure_long_search(player: Player, name: str, endless: Position) -> None:
    """Print how soon a search that cannot finish is cancelled, and the memory that it takes."""
    waits = [*range(100, 2100, 100), LONG_SEARCH_MS]
    times = [ask_worker(player, Solve(endless, 10**12), wait)[1] for wait in waits]
    print_figure(f"Cancelling in {name}, {len(waits)} times", format_timings(times, 90))
    megabytes = player.page.workers[0].evaluate(WASM_MEGABYTES)
    print_figure(f"Worker memory after a {LONG_SEARCH_MS // 1000} s search", f"{megabytes:.0f} MB")


def run() -> None:
    with new_profile() as (player, _):
        player.fill_storage(stored(banked_game()))
        player.open()
        wait_for_background_work(player)
        _measure_proofs(player)
        _measure_long_search(player, "a fresh deal", classic_deal(UNSOLVED_DEAL))
        _measure_long_search(player, "a late position", asked_position(4, UNDECIDED_GAME))
