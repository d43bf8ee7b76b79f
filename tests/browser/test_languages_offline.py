"""A whole game in a real language, with the network gone."""

import re

import pytest
from playwright.sync_api import expect

from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from tests.browser.checks import dialog
from tests.helpers import ROOT
from tools.site.catalogues import compiled
from tools.testing import tour
from tools.testing.player import PHONE, serving, stored
from tools.testing.sample_games import banked_game
from tools.words import files
from web.i18n.catalogue import Catalogue

pytestmark = pytest.mark.worker

MOVES = 3  # so that there is little to review
SCRIPTS = {"ru": "[а-я]", "ja": "[ぁ-ヿ]"}


@pytest.fixture(scope="module")
def offline(browser):
    """A browser that has the offline copy and nothing else, and the site's address."""
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        with serving(ROOT / "dist") as server, context.new_page() as page:
            page.goto(server.url + "licenses.txt")
            page.evaluate("async () => { await navigator.serviceWorker.register('sw.js') }")
            page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)
            context.new_cdp_session(page).send("Network.clearBrowserCache")
        context.set_offline(True)
        yield context, server.url


@pytest.mark.parametrize("tag", SCRIPTS)
def test_take_a_hint_meet_a_refusal_win_and_read_the_review(offline, new_tab, tag):
    words, whole = Catalogue(compiled([files.po_file(tag)])[tag]), banked_game(1, 1, moves=-MOVES)
    game = Game(Start.entered(whole.position), Attempt("ending"), whole.proof[-MOVES:])
    player = new_tab(*offline)
    page, message = player.page, player.page.locator("#message")

    def is_in_its_script(element):
        text = element.inner_text()
        return re.search(SCRIPTS[tag], text) and not re.search("[A-Za-z]{2}", text)

    page.goto(player.url + "licenses.txt")
    page.evaluate("items => { localStorage.clear(); Object.assign(localStorage, items) }", stored(game))
    player.open(f"?lang={tag}")
    expect(page.locator("html")).to_have_attribute("lang", tag)

    page.click("#hint")
    expect(player.button(words.find("Play it"))).to_be_visible()
    assert is_in_its_script(message)

    player.press("d")
    expect(message).to_contain_text(words.find("The stock is used up."))
    assert is_in_its_script(message)

    for move in game.proof:
        player.key_move(game.position, move)
        game.play(move)
    expect(dialog(player)).to_contain_text(words.find("You won!"))
    tour.press(player, "review")
    card = page.locator("#review-text")
    won = words.find_plural("You won in {count:,} move, and par is {par}.", "", MOVES)
    expect(card).to_contain_text(won.format(count=MOVES, par=MOVES))
    assert is_in_its_script(card)
