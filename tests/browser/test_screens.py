"""Layout on every screen size, and access for all."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from spider import DEAL, Move
from tests.browser.checks import SMALL_LABELS, dialog, says, violations
from tests.helpers import records
from tools.testing.memory_storage import MemoryStorage
from tools.testing.sample_games import banked_game, tall_column
from web.storage.player_data import PlayerData

SIZES = [(320, 568), (390, 844), (667, 375), (844, 390), (820, 1180), (1366, 650), (1440, 900), (3840, 2160)]
TALL = 5

MEASURE = """() => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const root = document.scrollingElement;
  return {
    scrolls: root.scrollWidth > innerWidth || root.scrollHeight > innerHeight,
    things: all('.card, .space, #figures dd, #toolbar button').map(box),
    controls: all('#toolbar button, #offers button').map(box),
    floor: box(document.querySelector('#status')).top,
    tall: all('.card[data-card][data-column="6"]').map((card) =>
      ({...box(card), index: parseFloat(getComputedStyle(card, '::before').fontSize)})),
  };
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )


def test_a_35_card_column_fits_and_reads_at_every_size(play):
    player = play(tall_column(), touch=True, always_pick_up=True, show_score=True)
    assert len(player.columns()[TALL]) == 35
    for size in SIZES:
        resize(player, *size)
        seen = player.page.evaluate(MEASURE)
        assert not seen["scrolls"], size
        for box in seen["things"]:
            assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) > -0.5, size
        assert all(min(box["width"], box["height"]) >= 44 for box in seen["controls"]), size
        assert seen["tall"][-1]["bottom"] <= seen["floor"] + 0.5, size
        card, next_card = seen["tall"][:2]
        # Capitals and digits reach down to 0.92 of the index's size.
        assert 7.5 <= card["index"] <= (next_card["top"] - card["top"]) / 0.92, size


def test_every_movable_card_can_be_picked_on_a_sideways_phone_as_it_is_or_spread_out(play):
    player = play(tall_column(), touch=True, always_pick_up=True)
    resize(player, 667, 375)
    for spread in (False, True):
        for size in range(1, 9):
            if spread:
                (spreader := player.page.get_by_label("Spread out column 6")).tap()
                expect(spreader).to_have_attribute("aria-expanded", "true")
                assert dist(player.grip(TALL, size), player.grip(TALL, size + 1)) > 23
            player.tap(player.grip(TALL, size), touch=True)
            assert player.page.locator(".held").count() == size
            player.press("Escape")
            expect(player.button("Put down")).to_have_count(0)
            resize(player, 667, 375)  # which waits for the table to take back the button's room


def test_a_double_tap_in_a_spread_column_goes_to_the_best_place(play):
    game = tall_column()
    player = play(game, touch=True, always_pick_up=True)
    resize(player, 667, 375)
    player.page.get_by_label("Spread out column 6").tap()
    player.page.mouse.dblclick(*player.grip(TALL, 8))
    assert player.shows(game.position.play(Move(TALL, 4, 8)))


def test_settings_take_effect_and_persist(play):
    player = play(banked_game(4, 1))
    ink = """() => new Set([...document.querySelectorAll('.card[data-card]')]
        .map((card) => getComputedStyle(card).color)).size"""
    player.drag(DEAL)
    assert player.page.evaluate(ink) == 2
    player.choose("menu", "Settings")
    for label in (
        "Dark",
        "Ocean",
        "Four-colour deck",
        "Top right",
        "Blue",
        "Large print",
        "Count the unseen cards",
        "Show the score",
    ):
        player.page.get_by_label(re.compile(f"^{label}")).check()
    player.page.get_by_label("Show the clock").uncheck()
    player.reload()
    assert player.page.evaluate(ink) == 4
    assert player.page.locator("#stock").bounding_box()["x"] > 1000
    assert player.page.locator("#loose .card:visible").last.bounding_box()["x"] > 1000
    unseen = player.page.locator("#counter td:not(:empty)").all_inner_texts()
    assert sum(int(count) for count in unseen if count.isdigit()) == 84
    assert player.page.locator("#time").is_hidden() and player.text("score") == "499"
    assert {"theme-dark", "back-ocean", "felt-blue", "large-print"} <= set(
        player.page.locator("html").get_attribute("class").split()
    )


def test_arrows_and_enter_play_and_everything_is_named_and_announced(play):
    game = banked_game(1, 1)
    move = next(game.position.legal_moves())
    player = play(game)
    player.press("ArrowRight", *["ArrowRight"] * move.source)
    column = player.page.locator(".column:focus")
    expect(column).to_have_attribute("data-column", str(move.source + 1))
    assert f"Column {move.source + 1}: " in column.get_attribute("aria-label")
    card = player.page.locator("#" + column.get_attribute("aria-activedescendant"))
    expect(card).to_have_css("outline-style", "solid")
    assert card.get_attribute("aria-label").endswith("of spades")

    player.press("Enter")
    says(player, "Picked up")
    player.press(*["ArrowLeft"] * ((move.source - move.target) % 10), "Enter")
    assert player.shows(game.position.play(move))
    announcer = player.page.locator("#announcer")
    expect(announcer).to_contain_text(re.compile("Moved the .* Turned over the"))
    player.press("d")
    expect(announcer).to_contain_text("Dealt a row; 4 rows left")

    player.page.focus("#menu")
    player.press("Enter")
    for key in ["Tab"] * 15 + ["Shift+Tab"] * 15:
        player.press(key)
        assert player.page.locator("dialog :focus").count() == 1
    player.press("Escape")
    expect(player.page.locator("#menu")).to_be_focused()


@pytest.mark.parametrize(("theme", "touch"), [("dark", False), ("contrast", True)])
def test_axe_finds_no_violation_on_any_screen(play, theme, touch):
    """The tour in test_languages.py covers the light theme."""
    data = PlayerData(storage_copy := MemoryStorage(), int, print, print)
    data.store.write_all(data.records[1].writes_for(records(25, suits=1)))
    game, storage = banked_game(1, 1, moves=-1, helped=True), storage_copy.items
    player = play(
        tall_column(),
        game,
        touch=touch,
        theme=theme,
        show_counter=True,
        storage=storage,
    )
    page = player.page
    found = {}

    def audit(name):
        is_covered = dialog(player).count()
        for rule, nodes in violations(player, with_cards=not is_covered).items():
            found[name, rule] = nodes
        if is_covered:
            player.press("Escape")

    audit("table")
    chapters = [
        ("menu", "How to play", name)
        for name in ("Rules", "Controls", "Strategy", "Traps", "Your own", "About")
    ]
    menu = [
        ("menu", name)
        for name in (
            "Daily",
            "Lines",
            "Pause",
            "Statistics",
            "Settings",
            *["Keys"] * (not touch),
            "Share",
            "Your data",
            "Tutorial",
        )
    ]
    for path in [
        ("menu",),
        ("new",),
        ("coach",),
        ("coach", "Can I still win?"),
        ("menu", "Your data", "Erase"),
        *chapters,
        *menu,
    ]:
        player.choose(*path)
        audit(path)
    player.choose("menu", "Your own position")
    page.wait_for_selector("#position-text")
    page.keyboard.type("k.8,7")
    audit("editor")
    player.button("Close").click()
    player.press("n")
    expect(dialog(player)).to_be_visible()
    audit("question")
    page.click("#new")
    page.get_by_label("Game number").fill("5000")
    player.press("Enter")
    expect(dialog(player)).to_contain_text("Proving")
    audit("proving")
    player.drag(game.proof[-1])
    player.wait_for("won")
    audit("win")
    player.choose("new", "Two suits, game 17")
    resize(player, 667, 375)
    audit("crowded")
    assert found == {}


def test_no_dialog_overflows_the_narrowest_phone(play):
    player = play(banked_game(1, 1, moves=None), banked_game(1, 2, moves=9), touch=True)
    resize(player, 320, 568)
    chapters = [("How to play", name) for name in ("Rules", "Controls", "Strategy", "Traps", "About")]
    for path in [
        (),
        *chapters,
        *((name,) for name in ("Daily", "Lines", "Statistics", "Settings", "Your data")),
    ]:
        player.choose("menu", *path)
        player.settle()
        assert player.page.locator(".dialog-body").evaluate("it => it.scrollWidth <= it.clientWidth"), path
        assert player.page.evaluate(SMALL_LABELS) == []
        player.press("Escape")
