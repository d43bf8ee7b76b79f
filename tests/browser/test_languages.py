"""The language from the first paint on, and how other languages fit."""

import json
import re
from datetime import datetime
from pprint import pformat

import pytest
from playwright.sync_api import expect

from tests.browser.checks import dialog, figure_is, says, violations
from tests.helpers import ROOT
from tools.testing import tour
from tools.testing.player import PHONE, stored
from tools.testing.sample_games import banked_game
from tools.words import files, pseudo
from tools.words.extraction import TEMPLATE
from web.i18n.catalogue import Catalogue

# Names of languages, addresses and file names are the same in every language.
LATIN = r"""() => [...document.querySelectorAll('title, #app *, dialog *')]
  .filter((it) => (it.checkVisibility() || it.matches('title')) && !it.matches('button[lang], textarea'))
  .flatMap((it) => [it.ariaLabel, it.placeholder, ...[...it.childNodes].map((node) => node.data)])
  .filter((text) => /[A-Za-z]{2}/.test(text?.replace(/\S+\/\S+/g, '') ?? ''))"""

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


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    return pseudo.compiled_in(tmp_path_factory.mktemp("words"), pseudo.pseudo_catalog(files.read(TEMPLATE)))


@pytest.fixture
def player(play, made_up):
    """On a site that has the made-up language too."""
    player = play(banked_game(1, 1, moves=3), query=None)
    offer(player, made_up)
    return player


def offer(player, made_up):
    [script] = (ROOT / "dist").glob("app-*/language.js")
    with_it = script.read_text().replace("NAMES = {", f'NAMES = {{"{pseudo.TAG}": "Выдуманный", ')
    player.page.route(
        "**/language.js", lambda route: route.fulfill(body=with_it, content_type="text/javascript")
    )
    player.page.route(f"**/words/{pseudo.TAG}.json", lambda route: route.fulfill(body=made_up))
    english = player.url + "manifest.webmanifest"
    player.page.route(f"**/manifest.{pseudo.TAG}.webmanifest", lambda route: route.continue_(url=english))


@pytest.mark.worker
def test_a_long_language_fits_every_screen_with_no_english_left(player):
    game, page, found = tour.begin(player, pseudo.TAG), player.page, {}
    sizes = [tour.WIDE, tour.NARROW]
    for screen in tour.tour(player, game):
        sizes.reverse()  # Each screen starts at the size at which the last one ended.
        for size in sizes:
            tour.resize(player, size)
            found[screen, size] = tour.misfits(player, whole_words=False)  # Its own are far too long.
            if size == tour.NARROW:  # where more scrolls, and so more can go wrong
                found[screen, "axe"] = violations(player, with_cards=screen == "table")
        found[screen, "English"] = page.evaluate(LATIN)
    assert not (faults := {where: each for where, each in found.items() if each}), pformat(faults)


def test_each_real_language_fits_the_narrowest_phone(play):
    player, found = play(query=None), {}
    tour.resize(player, tour.NARROW)
    tour.begin(player, "en")
    page = player.page
    for tag in files.tags():
        tour.press(player, "menu", "language")
        page.locator(f"#language-{tag}").dispatch_event("click")
        expect(page.locator("html")).to_have_attribute("lang", tag)
        for path in (["new-dialog"], ["menu"], ["menu", "statistics"], ["menu", "help"]):
            player.press("Escape")
            tour.press(player, *path)
            page.locator(f"dialog.{path[-1].removesuffix('-dialog')}-screen").wait_for()
            found[tag, path[-1]] = tour.misfits(player)
        player.press("Escape")
        found[tag, "table"], found[tag, "axe"] = tour.misfits(player), violations(player, with_cards=False)
        found[tag, "the toolbar takes two rows"] = tour.is_toolbar_wrapped(player)
    assert not (faults := {where: each for where, each in found.items() if each}), pformat(faults)


def test_a_link_sets_the_language_from_the_first_paint_and_through_a_reload(player, made_up):
    page, words, fetched = player.page, json.loads(made_up)["shell"], set()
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
def test_the_browser_gives_the_language_and_the_menu_changes_it_in_place(browser, new_tab, made_up):
    options = {"locale": pseudo.TAG, "reduced_motion": "reduce", "service_workers": "block"}
    with browser.new_context(**PHONE, **options) as context:
        player = new_tab(context)
        offer(player, made_up)
        page = player.page
        page.clock.set_fixed_time(datetime(2027, 3, 9, 12))
        player.seed(stored(game := banked_game(1, 1, moves=3)))
        player.open("?lang=klingon")
        says(player, "'klingon'")
        expect(page.locator("html")).to_have_attribute("lang", pseudo.TAG)
        assert_calendar(player, "март 2027", "пн", blanks=0)
        player.press("h")
        player.button(Catalogue(made_up).find("Play it")).wait_for()

        tour.press(player, "menu", "language")
        player.button("English").click()
        expect(dialog(player)).to_contain_text("no native speaker has checked")
        expect(player.button("English")).to_be_focused()
        player.press("Escape")
        expect(page.locator("html")).to_have_attribute("lang", "en")
        expect(player.button("Play it")).to_be_visible()
        assert re.findall(".{0,40}[а-я].{0,40}", page.inner_html("#table") + page.inner_text("#app")) == []
        figure_is(player, "moves", 3)
        assert player.shows(game.position)
        assert_calendar(player, "March 2027", "Sun", blanks=1)


def assert_calendar(player, month, first_day, blanks):
    tour.press(player, "menu", "daily")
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
