"""This benchmark times how soon the analysis board opens, has its graph, and has its turning point."""

from collections.abc import Iterator
from itertools import count, islice

from solver.fair import autoplay
from spider import Move, deal, format_moves, replay
from spider.game.game import Game
from tools.bench.browser import format_timings, new_profile, print_figure, wait_for_background_work
from tools.testing.player import Player, stored
from tools.testing.sample_games import banked_game

GAMES = 5
MOVES = 150
FIRST_NUMBER = 501

# From the click until the frames that show the pane, the whole graph, and the whole summary.
_TIME_REVIEW = """() => { window.times = new Promise((done) => addEventListener('click', (event) => {
    const text = () => document.querySelector('#analysis-text')?.textContent ?? '';
    const waits = [() => text(), () => !/Going through/.test(text()), () => !/Looking for/.test(text())];
    const times = [];
    const look = () => {
        while (times.length < 3 && waits[times.length]()) times.push(performance.now() - event.timeStamp);
        times.length < 3 ? requestAnimationFrame(look) : done(times);
    };
    requestAnimationFrame(look);
}, {once: true, capture: true})) }"""


def _unfinished_games() -> Iterator[Game]:
    """Yield games of `MOVES` moves that were given up.

    The hint makes nine moves in ten, and the tenth is the first legal one.
    """
    for number in count(FIRST_NUMBER):
        position, line = deal(4, number), list[Move]()
        while len(line) < MOVES and (moves := list(islice(autoplay(position), 9))):
            careless = list(replay(position, moves).legal_moves())[:1]
            position = replay(position, moves + careless)
            line += moves + careless
        if len(line) >= MOVES and not position.is_won:
            game = banked_game(4, number, format_moves(line[:MOVES]))
            game.give_up(1, resigned=True)  # so that the board opens with evaluation on
            yield game


def _time_review(player: Player, game: Game) -> list[float]:
    """Return the milliseconds until the game's review opens, has its graph, and has its summary."""
    player.fill_storage(stored(game))
    player.open()
    wait_for_background_work(player)
    player.page.click("#menu")
    player.page.evaluate(_TIME_REVIEW)
    player.button("Analyse").click()
    times: list[float] = player.page.evaluate("() => times")
    return times


def run() -> None:
    games = list(islice(_unfinished_games(), GAMES))
    with new_profile() as (player, _):
        rounds = [_time_review(player, game) for game in games]
    for name, times in zip(
        ("opens", "has its graph", "has its summary"), zip(*rounds, strict=True), strict=True
    ):
        print_figure(f"A review of {MOVES} moves {name}", format_timings(times, 90))
