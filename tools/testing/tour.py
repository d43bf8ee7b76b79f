"""Visits every screen of the built site, in whatever language it is in, and names each as it shows."""

from collections.abc import Iterator

from spider import deal
from spider.game.game import Game
from spider.game.records import Outcome, Record
from spider.game.start import Start
from spider.review import Lapse, Review, Step, TurningPoint
from tools.site.build import ROOT
from tools.testing.memory_storage import MemoryStorage
from tools.testing.player import Player, stored
from tools.testing.sample_games import banked_game, tall_column
from web.storage.player_data import PlayerData
from web.storage.reviews import StoredReview, save_review

NARROW, WIDE = (320, 568), (1440, 900)

_MISFITS = (ROOT / "tools/testing/overflow.js").read_text("utf-8")
_NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_ON_TOP = "dialog[open], body:not(:has(dialog[open])) #app"
_AT_THE_TABLE = ("tutorial", "install", "enter-position")  # entries of the menu that open no dialog


def resize(player: Player, size: tuple[int, int]) -> None:
    if player.page.viewport_size != {"width": size[0], "height": size[1]}:
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        player.page.evaluate(_NEXT_FRAME)


def misfits(player: Player, *, whole_words: bool = True) -> list[str]:
    found: list[str] = player.page.evaluate(_MISFITS, whole_words)
    return found


def is_toolbar_wrapped(player: Player) -> bool:
    tops = player.page.locator("#toolbar button:visible").evaluate_all("all => all.map(it => it.offsetTop)")
    return len(set(tops)) > 1


def press(player: Player, *actions: str) -> None:
    """By name and not by pointer, which would wait for each button to come to rest."""
    for action in actions:
        button = player.page.locator(_ON_TOP).locator(f'[data-action="{action}"]:visible')
        button.first.dispatch_event("click")


def begin(player: Player, language: str) -> Game:
    """Opens a game that is one move from its win, for a player with a past."""
    game = banked_game(1, 1, moves=-1)
    storage_copy = MemoryStorage(stored(tall_column(), game, show_counter=True, show_score=True))
    data = PlayerData(storage_copy, int, print, print)
    outcomes = [Outcome.WON, Outcome.WON_WITH_HELP, Outcome.ABANDONED] * 8
    past = [
        Record(f"r{order}", 1, order, outcome, 1_800_000_000_000 + order, 600, 140, 110)
        for order, outcome in enumerate(outcomes, 2)
    ]
    data.store.write_all(data.records[1].writes_for(past))
    for length in (len(game.proof), len(game.proof) - 1):
        save_review(data.games, game.attempt.key, StoredReview(_made_up_review(game, length)))
    player.seed(storage_copy.items)
    player.open(f"?lang={language}")
    return game


def _made_up_review(game: Game, length: int) -> Review:
    """Of the start of the game's proof. It has every kind of lapse, and the tour need not wait for it."""
    lapses, steps = dict(enumerate(Lapse, 1)), []
    for played, move in enumerate(game.proof[:length]):
        lapse = lapses.get(played)
        cost = 0.18 - 0.02 * played if lapse else 0
        steps.append(Step(move, cost, cost, 0.88, game.proof[played : played + 3] if lapse else (), lapse))
    return Review(0.88, tuple(steps), TurningPoint(length, game.proof[length:]))


def tour(player: Player, game: Game) -> Iterator[str]:
    yield "table"
    yield from _dialogs(player)
    yield from _help(player)
    yield from _review(player)
    player.key_move(game.position, game.proof[-1])
    player.page.wait_for_selector(".win-screen")
    yield "win"
    press(player, "review")
    player.page.wait_for_selector("#review-text table")
    yield "review-of-win"
    press(player, "end-review")
    yield from _own_position(player)
    press(player, "menu", "tutorial")
    yield "tutorial"


def _dialogs(player: Player) -> Iterator[str]:
    """New, and all that the menu leads to, with each page of How to play."""
    page = player.page
    press(player, "new-dialog")
    page.wait_for_selector("#new-game")
    yield "new"
    player.press("Escape")
    press(player, "menu")
    yield "menu"
    tiles = page.locator("dialog .tiles button:visible")
    actions = tiles.evaluate_all("all => all.map(it => it.dataset.action)")
    player.press("Escape")
    for action in (action for action in actions if action not in _AT_THE_TABLE):
        press(player, "menu", action)
        page.wait_for_selector("dialog[open]:not(.menu-screen)")
        yield action
        for order in range(1, page.locator(".help-screen .choices button").count()):
            page.dispatch_event(f"#page-{order}", "click")
            yield f"{action}-{order}"
        player.press("Escape")
    press(player, "menu", "data", "erase")
    yield "erase"
    player.press("Escape", "n")
    yield "abandon"
    player.press("Escape")


def _help(player: Player) -> Iterator[str]:
    page = player.page
    press(player, "hint")
    page.wait_for_selector("[data-action=play-hint]")
    yield "hint"
    press(player, "menu", "coach", "Consult")
    yield "consent"
    press(player, "yes")
    page.wait_for_selector("#offers [data-action=Consult]")
    yield "verdict"
    press(player, "Consult")
    page.wait_for_selector("[data-mode=replay]")
    yield "replay"
    press(player, "end-replay")
    player.press("d")
    page.wait_for_selector("#message[data-tone=refusal]")
    yield "refusal"


def _review(player: Player) -> Iterator[str]:
    press(player, "menu", "review")
    player.page.wait_for_selector("#review-card [data-action=Retry]")
    yield "review-summary"
    press(player, "Seek")
    yield "review-mistake"
    press(player, "Retry")
    yield "review-retry"
    press(player, "ShowIdea", "side-line-toggle")
    yield "review-idea"
    press(player, "ShowMoves")
    yield "review-moments"
    player.press("Escape")
    press(player, "end-review")


def _own_position(player: Player) -> Iterator[str]:
    page = player.page
    press(player, "menu", "enter-position")
    page.wait_for_selector("#position-text")
    yield "editor"
    press(player, "restart")
    yield "editor-templates"
    player.press("Escape")
    page.locator("#editor-setup button").last.dispatch_event("click")
    _type(player, "?")
    yield "editor-fault"
    _type(player, str(Start.entered(deal(2, 1)).given.as_seen()))
    press(player, "open-position")
    page.wait_for_selector("#offers [data-action=correct]")
    yield "own-position"
    player.press("d")
    page.wait_for_selector(".naming-screen")
    yield "naming"
    player.press("Escape")
    press(player, "correct")
    yield "correct"
    player.press("Escape")
    press(player, "menu", "share")
    page.wait_for_selector(".position-screen")
    yield "share-position"
    player.press("Escape")


def _type(player: Player, text: str) -> None:
    player.page.fill("#position-text", text)
    player.page.locator("#position-text").blur()
