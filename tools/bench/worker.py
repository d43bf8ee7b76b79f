"""The solver and the hint inside Chromium: time to prove, to hint and to cancel, and memory."""

from typing import Any

from solver.fair import hint, view_of
from solver.proof import proves
from spider import Position, deal
from spider.cards import SUIT_COUNTS
from tools.bench.browser import WASM_MEGABYTES, new_profile, show, spread_of, wait_for_chores
from tools.bench.classic import classic_deal
from tools.casual import asked_position
from tools.player import Player, stored
from tools.scenes import banked_game
from web.model import efforts, wire
from web.model.protocol import Ask, Cancel, FromWorker, Priority, Solve

UNBANKED = range(1001, 1101)
UNSOLVED_DEAL = 14934  # No solver has won it, so a search of it runs for as long as it is let.
UNDECIDED_GAME = 200_009  # Where the casual player asks, the proofs of loss run to their limit of memory.
LONG_SEARCH_MS = 60_000
HINTS_A_GAME = 100

_ASK = """([request, cancel, cancelAfter]) => new Promise((done) => {
    const worker = document.querySelector('script[name^=solver]').xworker;
    let started = performance.now();
    worker.addEventListener('message', function hear({data}) {
        const [[kind, [job]]] = Object.entries(JSON.parse(data));
        if (job !== -1 || kind === 'Working') return;
        worker.removeEventListener('message', hear);
        done([data, performance.now() - started]);
    });
    worker.postMessage(request);
    if (cancelAfter) setTimeout(() => {
        started = performance.now();
        worker.postMessage(cancel);
    }, cancelAfter);
})"""
_TIME_NEXT_HINT = """() => { window.hinted = new Promise((done) => addEventListener('keydown', (event) => {
    const look = () => document.querySelector('#message[data-tone=advice]')?.textContent
        ? done(performance.now() - event.timeStamp) : requestAnimationFrame(look);
    requestAnimationFrame(look);
}, {once: true})) }"""


def _solve(player: Player, position: Position, effort: int, cancel_after: int = 0) -> tuple[Any, float]:
    """The worker's last report, and the milliseconds that it took."""
    messages = Ask(-1, Priority.WAITED_FOR, Solve(position, effort)), Cancel(-1)
    report, milliseconds = player.page.evaluate(_ASK, [*map(wire.dumps, messages), cancel_after])
    return wire.loads(FromWorker, report), milliseconds


def _proofs(player: Player) -> None:
    reports = {deal(4, number): _solve(player, deal(4, number), efforts.PROOF) for number in UNBANKED}
    won = sum(proves(start, answer.value.moves) for start, (answer, _) in reports.items())
    times = spread_of([milliseconds for _, milliseconds in reports.values()], 90)
    show(f"Proving four-suit games {UNBANKED[0]}-{UNBANKED[-1]}", f"{won} won; {times}")


def _long_search(player: Player, name: str, endless: Position) -> None:
    waits = [*range(100, 2100, 100), LONG_SEARCH_MS]
    times = [_solve(player, endless, 10**12, wait)[1] for wait in waits]
    show(f"Cancelling in {name}, {len(waits)} times", spread_of(times, 90))
    megabytes = player.page.workers[0].evaluate(WASM_MEGABYTES)
    show(f"Worker memory after a {LONG_SEARCH_MS // 1000} s search", f"{megabytes:.0f} MB")


def _hints(player: Player, suits: int, is_afresh: bool) -> None:
    game = banked_game(suits, 1)
    times: list[float] = []
    player.seed(stored(game))
    player.open()
    wait_for_chores(player)
    while len(times) < HINTS_A_GAME and (move := hint(view_of(game.position)).move):
        player.press("Escape")
        player.key_move(game.position, move)
        game.play(move, when=1)
        if hint(view_of(game.position)).move:
            if is_afresh:  # Going back and forth drops the hint that the page has made ready.
                player.press("z", "y")
            player.settle()
            player.page.evaluate(_TIME_NEXT_HINT)
            player.press("h")
            times.append(player.page.evaluate("() => hinted"))
    when = "afresh" if is_afresh else "after a hinted move"
    show(f"Key to hint on screen, {suits}-suit, {len(times)} hints {when}", spread_of(times, 90))


def run() -> None:
    with new_profile() as (player, _):
        player.seed(stored(banked_game()))
        player.open()
        wait_for_chores(player)
        _proofs(player)
        _long_search(player, "a fresh deal", classic_deal(UNSOLVED_DEAL))
        _long_search(player, "a mess", asked_position(4, UNDECIDED_GAME))
        for suits in SUIT_COUNTS:
            _hints(player, suits, is_afresh=True)
            _hints(player, suits, is_afresh=False)
