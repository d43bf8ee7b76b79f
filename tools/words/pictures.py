"""This command draws every screen in one language for proofreading, and lists the text that does not fit."""

import argparse
import base64
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.site.build import ROOT
from tools.testing import tour
from tools.testing.chromium import launch_options
from tools.testing.player import Player, serve_site
from tools.words.files import tags
from web.i18n.catalogue import ENGLISH

TILES_ACROSS = {tour.NARROW: 5, tour.WIDE: 1}
_MARGIN = 30  # at the foot of a dialog, which needs no tile of its own

_HIDDEN_HEIGHT = """() => {
    const body = document.querySelector('dialog[open] .dialog-body');
    return body ? body.scrollHeight - body.clientHeight : 0;
}"""
_SHEET = """<style>
    body { display: flex; flex-wrap: wrap; gap: 6px; margin: 0; font: bold 14px sans-serif }
    img { display: block; object-fit: none }
</style>"""


def draw(site: Path, tag: str, size: tuple[int, int], folder: Path) -> None:
    """Write sheets of screenshots into the folder, and print the text that does not fit."""
    shutil.rmtree(folder, ignore_errors=True)
    with serve_site(site) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        player = Player(browser.new_page(reduced_motion="reduce", service_workers="block"), server.url)
        player.install_clock()
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        tiles: list[str] = []
        for screen in tour.visit_screens(player, tour.open_sample_game(player, tag)):
            for fault in tour.find_overflow(player):
                print(f"{screen}: {fault}")
            tiles += _tiles(player, screen, size)
        if tour.is_toolbar_wrapped(player):
            print("The toolbar takes two rows.")
        player.page.close()
        across = TILES_ACROSS[size]
        page = browser.new_page(viewport={"width": across * (size[0] + 6), "height": size[1]})
        for number, first in enumerate(range(0, len(tiles), 2 * across), 1):
            page.set_content(_SHEET + "".join(tiles[first : first + 2 * across]))
            page.screenshot(path=folder / f"sheet-{number}.png", full_page=True)
    print(f"Wrote {folder}/")


def _tiles(player: Player, name: str, size: tuple[int, int]) -> list[str]:
    """Return a screenshot as tiles of HTML. A dialog that scrolls is drawn whole, over several tiles."""
    page, (width, height) = player.page, size
    whole = height
    if page.evaluate(_HIDDEN_HEIGHT):
        page.evaluate("document.querySelector('dialog').style.height = 'fit-content'")
        whole += page.evaluate(_HIDDEN_HEIGHT)
        player.resize(width, whole)
    source = "data:image/jpeg;base64," + base64.b64encode(page.screenshot(type="jpeg", quality=85)).decode()
    player.resize(*size)
    image = f'<img src="{source}" width="{width}" height="{height}" style="object-position: 0 -{{}}px">'
    return [f"<div>{name}{image.format(top)}</div>" for top in range(0, whole - _MARGIN, height)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh pictures", description=__doc__)
    parser.add_argument("tag", choices=[ENGLISH, *tags()])
    parser.add_argument("--desktop", action="store_true", help="at 1440×900, and not at 320×568")
    arguments = parser.parse_args()
    size = tour.WIDE if arguments.desktop else tour.NARROW
    draw(ROOT / "dist", arguments.tag, size, ROOT / "build/pictures" / arguments.tag)


if __name__ == "__main__":
    main()
