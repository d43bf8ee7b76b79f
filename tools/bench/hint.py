"""The hint in Chromium: the time from the H key until it is on screen."""

from collections.abc import Iterator, Sequence

from solver.fair import autoplay
from spider import Move, deal, format_moves
from spider.cards import SUIT_COUNTS
from tools.bench.browser import ask_worker, new_profile, show, spread_of, wait_for_chores
from tools.testing.casual import casual_game
from tools.testing.player import Player, stored
from tools.testing.sample_games import banked_game
from web.worker.protocol import FindHints

OWN_GAME, CASUAL_GAMES = 1, range(1, 4)
STRIDE = 5  # moves between the hints that are asked for out of the blue

_TIME_NEXT_HINT = """() => { window.hinted = new Promise((done) => addEventListener('keydown', (event) => {
    const look = () => document.querySelector('#message[data-tone=advice]')?.textContent
        ? done(performance.now() - event.timeStamp) : requestAnimationFrame(look);
    requestAnimationFrame(look);
}, {once: true})) }"""


def _open(player: Player, suits: int, number: int, line: Sequence[Move]) -> None:
    player.seed(stored(banked_game(suits, number, format_moves(line))))
    player.open()
    wait_for_chores(player)
    player.press("Escape")


def _time_hint(player: Player) -> float:
    player.settle()
    player.page.evaluate(_TIME_NEXT_HINT)
    player.press("h")
    return float(player.page.evaluate("() => hinted"))


def _followed(player: Player, suits: int, number: int, line: Sequence[Move]) -> Iterator[float]:
    """Each hint is played, and the next is asked for as the cards land."""
    _open(player, suits, number, ())
    player.press("h")
    for _ in line[1:]:
        player.button("Play it").click()
        yield _time_hint(player)


def _out_of_the_blue(player: Player, suits: int, number: int, line: Sequence[Move]) -> Iterator[float]:
    """Goes back through the game. Before each hint, one for another game empties the worker's cache."""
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
                ("afresh, in its own game", _out_of_the_blue, own),
                ("afresh, in casual games", _out_of_the_blue, casual),
                ("one after another", _followed, own),
            ):
                times = [time for game in games.items() for time in timed(player, suits, *game)]
                show(f"{len(times)} {suits}-suit hints {name}", spread_of(times, 90))
