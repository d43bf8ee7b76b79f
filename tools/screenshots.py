"""This module redraws the README's pictures from the built site."""

from playwright.sync_api import sync_playwright

from solver.review import review
from tools.site.build import ROOT
from tools.testing.chromium import launch_options
from tools.testing.player import DESKTOP, PHONE, Player, serve_site, stored
from tools.testing.sample_games import banked_game, casual


def main() -> None:
    path = banked_game(4, 12, moves=None).node.path()
    game = banked_game(
        4, 12, next(node.depth for node in path if node.position.rows_left == 1), milliseconds=431_000
    )
    shots = {"desktop": DESKTOP, "phone": PHONE | {"device_scale_factor": 2}}
    with serve_site(ROOT / "dist") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for name, device in shots.items():
            player = Player(browser.new_context(**device).new_page(), server.url)
            player.fill_storage(stored(game))
            player.open()
            player.press("h")
            player.page.wait_for_selector(".hinted")
            player.wait_for_animations()
            player.page.screenshot(path=ROOT / f"docs/{name}.jpg", quality=88)
            print(f"Wrote docs/{name}.jpg")
        _draw_analysis(Player(browser.new_context(**DESKTOP).new_page(), server.url))


def _draw_analysis(player: Player) -> None:
    """Draw the analysis of whichever of the casual player's games has the costliest move."""
    games = [casual(4, number, helped=True) for number in range(1, 9)]
    reviews = [review(game.start.position, game.node.moves(), effort=0) for game in games]
    worst = [max(step.cost for step in each.steps) for each in reviews]
    player.install_clock()
    player.fill_storage(stored(games[worst.index(max(worst))]))
    player.open()
    player.press("v")
    player.button("Evaluate").click()
    player.press("v")
    player.button("Go to the last winnable").wait_for(timeout=120_000)
    player.button("See move").click()
    player.page.wait_for_selector("[data-candidate]")
    player.page.mouse.move(0, 0)
    player.advance_clock(2)
    player.wait_for_animations()
    player.page.screenshot(path=ROOT / "docs/analysis.jpg", quality=88)
    print("Wrote docs/analysis.jpg")


if __name__ == "__main__":
    main()
