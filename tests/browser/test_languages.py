"""These tests cover choosing a language, and check that every language fits the screen."""

import json
import re
from pprint import pformat

import pytest
from playwright.sync_api import expect

from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from tests.browser.checks import (
    TIMEOUT_MS,
    dialog,
    expect_message,
    expect_text,
    find_accessibility_faults,
    go_offline,
    set_date,
)
from tests.helpers import ROOT
from tools.site.catalogues import compiled
from tools.testing import tour
from tools.testing.player import serve_site, stored
from tools.testing.sample_games import banked_game
from tools.words import files, pseudo
from tools.words.extraction import TEMPLATE
from web.i18n.catalogue import Catalogue

# Names of languages and programs, addresses and file names are the same in every language.
LATIN_TEXT = r"""() => [...document.querySelectorAll('title, #app *, dialog *')]
  .filter((it) => (it.checkVisibility() || it.matches('title')) && !it.matches('button[lang], textarea'))
  .flatMap((it) => [it.ariaLabel, it.placeholder, ...[...it.childNodes].map((node) => node.data)])
  .filter((text) => /[A-Za-z]{2}/.test(text?.replace(/\S+\/\S+|PySolFC/g, '') ?? ''))"""
# Notes, at every frame, the page's language and the words that show. Nothing shows before the style sheet.
WATCH_FRAMES = """
window.frames_seen = new Set();
(function look() {
  const menu = document.querySelector('#menu');
  if (document.styleSheets.length && menu?.checkVisibility({visibilityProperty: true})) {
    frames_seen.add(`${document.documentElement.lang} ${menu.innerText}`);
  }
  requestAnimationFrame(look);
})();
"""
MOVES = 3  # so that there is little to review
SCRIPTS = {"ru": "[а-я]", "ja": "[ぁ-ヿ]"}


@pytest.fixture(scope="module")
def pseudo_language(tmp_path_factory):
    return pseudo.compile_catalog(
        tmp_path_factory.mktemp("words"), pseudo.pseudo_catalog(files.read(TEMPLATE))
    )


@pytest.fixture
def player(visit, pseudo_language):
    """Return a tab that is not yet open, on a site that also has the pseudo-language."""
    player = visit(banked_game(1, 1, moves=3), query=None)
    serve_pseudo_language(player, pseudo_language)
    return player


def serve_pseudo_language(player, pseudo_language):
    [script] = (ROOT / "dist").glob("app-*/language.js")
    with_it = script.read_text().replace("NAMES = {", f'NAMES = {{"{pseudo.TAG}": "Выдуманный", ')
    player.page.route(
        "**/language.js", lambda route: route.fulfill(body=with_it, content_type="text/javascript")
    )
    player.page.route(f"**/words/{pseudo.TAG}.json", lambda route: route.fulfill(body=pseudo_language))
    english = player.url + "manifest.webmanifest"
    player.page.route(f"**/manifest.{pseudo.TAG}.webmanifest", lambda route: route.continue_(url=english))


@pytest.mark.slow
@pytest.mark.worker
def test_a_long_language_fits_every_screen_with_no_english_left(player):
    game, page, found = tour.open_sample_game(player, pseudo.TAG), player.page, {}
    sizes = [tour.WIDE, tour.NARROW]
    for screen in tour.visit_screens(player, game):
        sizes.reverse()  # Each screen starts at the size at which the last one ended.
        for size in sizes:
            player.resize(*size)
            found[screen, size] = tour.find_overflow(player, whole_words=False)  # Its own are far too long.
            if size == tour.NARROW:  # where more scrolls, and so more can go wrong
                found[screen, "axe"] = find_accessibility_faults(player, with_cards=screen == "table")
        found[screen, "English"] = page.evaluate(LATIN_TEXT)
    assert not (faults := {where: each for where, each in found.items() if each}), pformat(faults)


@pytest.mark.slow
def test_each_real_language_fits_the_narrowest_phone(visit):
    player, found = visit(query=None), {}
    player.resize(*tour.NARROW)
    tour.open_sample_game(player, "en")
    page = player.page
    for tag in files.tags():
        tour.trigger(player, "menu", "settings", "language")
        page.locator(f"#language-{tag}").dispatch_event("click")
        expect(page.locator("html")).to_have_attribute("lang", tag)
        for path in (["new-dialog"], ["menu"], ["menu", "statistics"], ["menu", "help"]):
            player.press("Escape")
            tour.trigger(player, *path)
            page.locator(f"dialog.{path[-1].removesuffix('-dialog')}-screen").wait_for()
            found[tag, path[-1]] = tour.find_overflow(player)
        player.press("Escape")
        found[tag, "table"], found[tag, "axe"] = (
            tour.find_overflow(player),
            find_accessibility_faults(player, with_cards=False),
        )
        found[tag, "the toolbar takes two rows"] = tour.is_toolbar_wrapped(player)
    assert not (faults := {where: each for where, each in found.items() if each}), pformat(faults)


def test_a_link_sets_the_language_from_the_first_paint_and_through_a_reload(player, pseudo_language):
    page, words, fetched = player.page, json.loads(pseudo_language)["shell"], set()
    page.add_init_script(WATCH_FRAMES)
    page.on("request", lambda request: "/words/" in request.url and fetched.add(request.url))
    for visit in (lambda: page.goto(player.url + "?suits=1&amp;game=1&amp;LANG=RU_xa)."), page.reload):
        visit()
        page.wait_for_function("() => frames_seen.size")
        assert page.evaluate("[...frames_seen]") == [f"{pseudo.TAG} {words['MENU']}"]
        assert page.title() == words["TITLE"] and "lang" not in page.url.lower()
    assert [url.rpartition("/")[2] for url in fetched] == [f"{pseudo.TAG}.json"]
    assert pseudo.TAG in page.locator("link[rel=manifest]").get_attribute("href")


@pytest.mark.worker
def test_the_browser_chooses_the_language_and_the_menu_changes_it_without_a_reload(visit, pseudo_language):
    game = banked_game(1, 1, moves=3)
    player = visit(game, query=None, touch=True, script=set_date("2027-03-09"))
    serve_pseudo_language(player, pseudo_language)
    page = player.page
    preference = {"userAgent": page.evaluate("navigator.userAgent"), "acceptLanguage": pseudo.TAG}
    page.context.new_cdp_session(page).send("Emulation.setUserAgentOverride", preference)
    player.open("?lang=klingon")
    expect_message(player, "'klingon'")
    expect(page.locator("html")).to_have_attribute("lang", pseudo.TAG)
    assert_calendar(player, "март 2027", "пн", blanks=0)
    player.press("h")
    player.button(Catalogue(pseudo_language).find("Play it")).wait_for()

    tour.trigger(player, "menu", "settings", "language")
    player.button("English").click()
    expect(dialog(player)).to_contain_text("no native speaker has checked")
    expect(player.button("English")).to_be_focused()
    player.press("Escape")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(player.button("Play it")).to_be_visible()
    assert re.findall(".{0,40}[а-я].{0,40}", page.inner_html("#table") + page.inner_text("#app")) == []
    expect_text(player, "moves", 3)
    player.wait_for_position(game.position)
    assert_calendar(player, "March 2027", "Mon", blanks=0)  # The week is the region's.


def assert_calendar(player, month, first_day, blanks):
    tour.trigger(player, "menu", "daily")
    expect(player.page.locator(".pager")).to_contain_text(month)
    headings = player.page.locator(".calendar > span").all_inner_texts()
    assert (headings[0], len(headings)) == (first_day, 7 + blanks)
    player.press("Escape")


def test_a_catalogue_that_does_not_arrive_leaves_the_game_in_english(player, errors):
    player.page.route(f"**/words/{pseudo.TAG}.json", lambda route: route.abort())
    player.page.goto(f"{player.url}?lang={pseudo.TAG}")
    expect(player.page.locator("#menu")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("lang", "en")
    assert player.text("menu") == "Menu" and player.page.title() == "Spider Solitaire"
    errors.clear()


@pytest.mark.worker
@pytest.mark.slow
def test_a_game_can_be_won_and_reviewed_offline_in_a_real_language(browser_context, new_tab):
    context = browser_context(touch=True)
    with context.new_page() as helper:  # It reaches the site's origin without starting the game.
        with serve_site(ROOT / "dist") as server:
            helper.goto(server.url + "licenses.txt")
            helper.evaluate("async () => { await navigator.serviceWorker.register('sw.js') }")
            helper.wait_for_function("() => navigator.serviceWorker.controller", timeout=TIMEOUT_MS)
            server.site = ROOT / "nowhere"  # for connections that outlive the server
        for tag in SCRIPTS:
            whole = banked_game(1, 1, moves=-MOVES)
            game = Game(Start.entered(whole.position), Attempt("ending"), whole.proof[-MOVES:])
            helper.evaluate(
                "items => { localStorage.clear(); Object.assign(localStorage, items) }", stored(game)
            )
            player = new_tab(context, server.url, service_worker=True)
            go_offline(player)
            win_and_review(player, game, tag)
            player.page.close()


def win_and_review(player, game, tag):
    """Take a hint, meet a refusal, win and open the review, and check that each speaks the language."""
    words = Catalogue(compiled([files.po_file(tag)])[tag])
    page, message = player.page, player.page.locator("#message")

    def is_in_its_script(element):
        text = element.inner_text()
        return re.search(SCRIPTS[tag], text) and not re.search("[A-Za-z]{2}", text)

    player.open(f"?lang={tag}")
    expect(page.locator("html")).to_have_attribute("lang", tag)

    page.click("#hint")
    expect(player.button(words.find("Play it"))).to_be_visible()
    assert is_in_its_script(message)

    player.press("d")
    expect(message).to_contain_text(words.find("There are no more cards to deal."))
    assert is_in_its_script(message)

    for move in game.proof:
        player.key_move(game.position, move)
        game.play(move)
    expect(dialog(player)).to_contain_text(words.find("You won!"))
    tour.trigger(player, "review")
    card = page.locator("#analysis-text")
    won = words.find_plural("You won in {count:,} move, and the shortest known win takes {par}.", "", MOVES)
    expect(card).to_contain_text(won.format(count=MOVES, par=MOVES))
    assert is_in_its_script(card)
