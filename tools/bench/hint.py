"""This benchmark times the hint in Chromium, from the H key until the hint is on screen."""

from collections.abc import Iterator, Sequence

from solver.fair import autoplay
from spider import Move, deal, format_moves
from spider.cards import SUIT_COUNTS
from tools.bench.browser import (
    ask_worker,
    format_timings,
    new_profile,
    print_figure,
    wait_for_background_work,
)
from tools.testing.casual import casual_game
from tools.testing.player import Player, stored
from tools.testing.sample_games import banked_game
from web.worker.protocol import FindHints

OWN_GAME, CASUAL_GAMES = 1, range(1, 4)
STRIDE = 5  # moves between the hints that are timed with an empty cache

_TIME_NEXT_HINT = """() => { window.hinted = new Promise((done) => addEventListener('keydown', (event) => {
    const look = () => document.querySelector('#message[data-tone=advice]')?.textContent
        ? done(performance.now() - event.timeStamp) : requestAnimationFrame(look);
    requestAnimationFrame(look);
}, {once: true})) }"""


def _open(player: Player, suits: int, number: int, line: Sequence[Move]) -> None:
    player.fill_storage(stored(banked_game(suits, number, format_moves(line))))
    player.open()
    wait_for_background_work(player)
    player.press("Escape")


def _time_hint(player: Player) -> float:
    player.wait_for_animations()
    player.page.evaluate(_TIME_NEXT_HINT)
    player.press("h")
    return float(player.page.evaluate("() => hinted"))


def _time_followed_hints(player: Player, suits: int, number: int, line: Sequence[Move]) -> Iterator[float]:
    """Play each hint, and yield the time of the next, which is asked for as the cards land."""
    _open(player, suits, number, ())
    player.press("h")
    for _ in line[1:]:
        player.button("Play it").click()
        yield _time_hint(player)


def _time_cold_hints(player: Player, suits: int, number: int, line: Sequence[Move]) -> Iterator[float]:
    """Go back through the game, and yield the time of each hint.

    Before each, a hint for another game empties the worker's cache.
    """
    _open(player, suits, number, line[:-1])
    for _ in range(len(line[:-1]) // STRIDE):
        player.press(*"z" * STRIDE)
        ask_worker(player, FindHints(deal(suits, number + 1)))
        yield _time_hint(player)


def run() -> None:
    with new_profile() as (player, _):
        for suits in reversed(SUIT_COUNTS):
            own = {OWN_GAME: list(autoplay(deal(suits, OWN_GAME)))}
            casual = {number: casual_game(suits, number) for number in CASUAL_GAMES}
            for name, timed, games in (
                ("uncached, in its own game", _time_cold_hints, own),
                ("uncached, in casual games", _time_cold_hints, casual),
                ("one after another", _time_followed_hints, own),
            ):
                times = [time for game in games.items() for time in timed(player, suits, *game)]
                print_figure(f"{len(times)} {suits}-suit hints {name}", format_timings(times, 90))
