"""This module visits every screen of the built site, in any language, and finds text that does not fit."""

from collections.abc import Iterator

from spider import DEAL, deal
from spider.game.findings import Evaluation
from spider.game.game import Game
from spider.game.records import Outcome, Record
from spider.game.start import Start
from spider.review import Lapse, Review, Step, TurningPoint
from tools.site.build import ROOT
from tools.testing.memory_storage import MemoryStorage
from tools.testing.player import Player, stored
from tools.testing.sample_games import banked_game, tall_column
from web.storage.player_data import PlayerData

NARROW, WIDE = (320, 568), (1440, 900)

_FIND_OVERFLOW = (ROOT / "tools/testing/overflow.js").read_text("utf-8")
_TOP_LAYER = "dialog[open], body:not(:has(dialog[open])) #app"
_ENTRIES_WITHOUT_DIALOG = ("show-moves", "mute", "enter-position", "review")  # tiles of the menu


def find_overflow(player: Player, *, whole_words: bool = True) -> list[str]:
    """Describe the text that is cut off or overlaps. With `whole_words`, also words that a button breaks."""
    found: list[str] = player.page.evaluate(_FIND_OVERFLOW, whole_words)
    return found


def is_toolbar_wrapped(player: Player) -> bool:
    tops = player.page.locator("#toolbar button:visible").evaluate_all("all => all.map(it => it.offsetTop)")
    return len(set(tops)) > 1


def trigger(player: Player, *actions: str) -> None:
    """Click the buttons that have these actions in turn, without waiting for each to come to rest."""
    for action in actions:
        button = player.page.locator(_TOP_LAYER).locator(f'[data-action="{action}"]:visible')
        button.first.dispatch_event("click")


def open_sample_game(player: Player, language: str) -> Game:
    """Open a game that is one move from its win, for a player who has records and a stored review."""
    game = banked_game(1, 1, moves=-1)
    storage = MemoryStorage(stored(tall_column(), game, show_counter=True, show_score=True))
    data = PlayerData(storage, int, print, print)
    results = [Outcome.WON, Outcome.WON_WITH_HELP, Outcome.ABANDONED] * 8
    past = [
        Record(f"r{order}", 1, order, outcome, 1_800_000_000_000 + order, 600, 140, 110)
        for order, outcome in enumerate(results, 2)
    ]
    data.store.write_all(data.records[1].writes_for(past))
    for length in (len(game.proof), len(game.proof) - 1):
        game.findings.add_evaluation(Evaluation(_sample_review(game, length)))
    data.save(game, only_update=True)
    player.fill_storage(storage.items)
    player.open(f"?lang={language}")
    return game


def _sample_review(game: Game, length: int) -> Review:
    """Return a made-up review of the proof's first moves, which has every kind of mistake."""
    # The tour deals in place of the first mistake to start a variation, so that move must not be a deal.
    first = next(played for played, move in enumerate(game.proof) if played and move != DEAL)
    lapses, steps = dict(enumerate(Lapse, first)), []
    for played, move in enumerate(game.proof[:length]):
        lapse = lapses.get(played)
        cost = 0.16 - 0.02 * (played - first) if lapse else 0
        steps.append(Step(move, cost, cost, 0.88, game.proof[played : played + 3] if lapse else (), lapse))
    return Review(0.88, tuple(steps), TurningPoint(length, game.proof[length:]))


def visit_screens(player: Player, game: Game) -> Iterator[str]:
    """Go to each screen in turn, starting from `open_sample_game`, and yield its name while it shows."""
    yield "table"
    yield from _visit_dialogs(player)
    yield from _visit_hint_and_solver(player)
    yield from _visit_analysis(player)
    player.key_move(game.position, game.proof[-1])
    player.page.wait_for_selector(".win-screen")
    yield "win"
    trigger(player, "review")
    player.page.wait_for_selector("#analysis-text table")
    yield "analysis-of-win"
    trigger(player, "back-to-game")
    yield from _visit_learn(player)
    yield from _visit_editor(player)
    trigger(player, "menu", "help", "tutorial")
    player.page.wait_for_selector("#offers [data-action=tutorial-end]")
    yield "tutorial"
    trigger(player, "tutorial-end", "new-dialog")
    player.page.check("[name=kind][value=open]")
    player.page.dispatch_event("#new-game [type=submit]", "click")
    player.page.wait_for_selector("#stock-rows table")
    yield "open-game"


def _visit_dialogs(player: Player) -> Iterator[str]:
    """Visit New and every dialog that the menu leads to, with each of its pages."""
    page = player.page
    trigger(player, "new-dialog")
    page.wait_for_selector("#new-game")
    page.dispatch_event("dialog summary", "click")
    yield "new"
    player.press("Escape")
    trigger(player, "menu")
    yield "menu"
    tiles = page.locator("dialog .tiles button:visible")
    actions = tiles.evaluate_all("all => all.map(it => it.dataset.action)")
    player.press("Escape")
    for action in (action for action in actions if action not in _ENTRIES_WITHOUT_DIALOG):
        trigger(player, "menu", action)
        page.wait_for_selector("dialog[open]:not(.menu-screen)")
        for folded in page.locator("dialog summary").all():
            folded.dispatch_event("click")
        yield action
        for order in range(
            1, page.locator(":is(.help-screen, .settings-screen, .share-screen) [id^=page-]").count()
        ):
            page.dispatch_event(f"#page-{order}", "click")
            yield f"{action}-{order}"
        player.press("Escape")
    trigger(player, "menu", "data", "erase")
    yield "erase"
    player.press("Escape", "n")
    yield "abandon"
    player.press("Escape")


def _visit_hint_and_solver(player: Player) -> Iterator[str]:
    page = player.page
    trigger(player, "hint")
    page.wait_for_selector("[data-action=play-hint]")
    yield "hint"
    trigger(player, "menu", "can-i-win", "AskSolver")
    page.wait_for_selector("dialog .answer")
    yield "verdict"
    page.locator("dialog [data-action=AskSolver]").last.dispatch_event("click")
    page.wait_for_selector("[data-mode=review]")
    yield "solution"
    trigger(player, "back-to-game", "menu", "show-moves")
    yield "show-moves"
    player.press("d")
    page.wait_for_selector("#message[data-tone=refusal]")
    yield "refusal"


def _visit_analysis(player: Player) -> Iterator[str]:
    page = player.page
    trigger(player, "menu", "review")
    page.wait_for_selector("#analysis-buttons [data-action=evaluate]")
    yield "analysis-off"
    trigger(player, "evaluate", "summary")
    page.wait_for_selector("#analysis-buttons [data-action=Retry]")
    yield "analysis-summary"
    page.dispatch_event("#analysis-buttons [data-action=Seek]", "click")
    yield "analysis-mistake"
    page.dispatch_event("#section-1", "click")
    page.wait_for_selector("[data-candidate]")
    trigger(player, "toggle-solver")
    yield "analysis-best-moves"
    page.dispatch_event("#section-2", "click")
    yield "analysis-all-moves"
    trigger(player, "Retry")
    yield "analysis-retry"
    player.press("d")
    page.wait_for_selector("#exercise-text table")
    yield "analysis-retry-judged"
    while not page.locator("#after-drill").count():
        trigger(player, "next-exercise")
    yield "analysis-retry-result"
    trigger(player, "AnalyseGame")
    page.dispatch_event("#analysis-buttons [data-action=Seek]", "click")
    trigger(player, "Demonstrate", "play-or-pause")
    yield "analysis-demonstration"
    trigger(player, "analysis-back")
    player.press("d")
    page.wait_for_selector("[data-action=delete-variation]")
    yield "analysis-variation"
    trigger(player, "edit-comment")
    yield "analysis-comment"
    trigger(player, "close", "analysis-tools")
    yield "analysis-save"
    trigger(player, "close", "delete-variation")
    yield "analysis-deleted"
    trigger(player, "back-to-game")


def _visit_learn(player: Player) -> Iterator[str]:
    page = player.page
    trigger(player, "menu", "learn", "StartLesson")
    page.wait_for_selector("#puzzle[data-result]")
    yield "lesson"
    while not page.locator("#after-drill").count():
        trigger(player, "next-exercise")
    yield "lesson-result"
    trigger(player, "learn", "daily-puzzle")
    page.wait_for_selector("#exercise-share-button")
    yield "puzzle"
    trigger(player, "hint", "hint")
    yield "puzzle-card"
    trigger(player, "hint")
    while page.locator("[data-result=open]").count():
        trigger(player, "play-answer")
    yield "puzzle-solved"
    trigger(player, "close-exercise")


def _visit_editor(player: Player) -> Iterator[str]:
    page = player.page
    trigger(player, "menu", "enter-position")
    page.wait_for_selector("#position-text")
    yield "editor"
    trigger(player, "pysol-dialog")
    yield "pysol"
    player.press("Escape")
    trigger(player, "restart")
    yield "editor-templates"
    player.press("Escape")
    page.locator("#editor-setup button").last.dispatch_event("click")
    _type_position(player, "?")
    yield "editor-fault"
    _type_position(player, str(Start.entered(deal(2, 1)).given.as_seen()))
    trigger(player, "open-position")
    page.wait_for_selector("#offers [data-action=correct]")
    yield "own-position"
    player.press("d")
    page.wait_for_selector(".naming-screen")
    yield "naming"
    player.press("Escape")
    trigger(player, "correct")
    yield "correct"
    player.press("Escape")
    trigger(player, "menu", "share")
    page.wait_for_selector(".share-screen")
    yield "share-position"
    player.press("Escape")


def _type_position(player: Player, text: str) -> None:
    player.page.fill("#position-text", text)
    player.page.locator("#position-text").blur()
