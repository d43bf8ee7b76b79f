"""These tests cover games from elsewhere, which are entered in the editor or opened from a file."""

import pytest
from playwright.sync_api import expect

from spider import DEAL, Move, deal
from spider.formats.programs import pysol
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from tests.browser.checks import dialog, expect_message, expect_text
from tests.foreign_saves import part_way, resuited, windows_file, windows_xml
from tools.testing.sample_games import banked_game
from web.i18n import names

HINTED_MOVE = """() => {
  const column = (element) => element.dataset.column - 1;
  const cards = [...document.querySelectorAll('.card.hinted:not(.destination)')];
  const target = document.querySelector('.destination');
  return target && [column(cards[0]), column(target), cards.length];
}"""


def tap(player, selector):
    player.tap(player.centre(selector), touch=True)


def tap_card(player, card):
    if not player.page.locator(f"#key-{card}").is_visible():
        tap(player, f"#suit-{card.suit}")
    tap(player, f"#key-{card}")


def follow_hint(player, real):
    """Play the hint, name each card that it turns up in the real game, and return the new position."""
    tap(player, "#hint")
    player.button("Play it").wait_for()
    player.page.wait_for_selector(".hinted", state="attached")
    move = Move(*shift) if (shift := player.page.evaluate(HINTED_MOVE)) else DEAL
    tap(player, '[data-action="play-hint"]')
    after = real.play(move)
    shown = list(enumerate(real.stock[:10])) if move == DEAL else []
    columns = enumerate(zip(real.columns, after.columns, strict=True))
    shown += [(index, now.up[0]) for index, (was, now) in columns if len(now.down) < len(was.down)]
    for column, card in shown:
        expect(dialog(player)).to_contain_text(f"column {column + 1}?")
        tap_card(player, card)
    expect(dialog(player)).to_be_hidden()
    expect(player.button("Play it")).to_be_hidden()
    player.wait_for_position(after)
    return after


@pytest.mark.worker
@pytest.mark.slow
def test_an_opening_is_entered_on_a_phone_and_followed_across_a_reload(visit):
    real = deal(2, 3)
    player = visit(banked_game(2, 1), touch=True)
    tap(player, "#menu")
    player.page.tap("[data-action=enter-position]")
    player.page.wait_for_selector("body[data-mode=editor]")
    for column in real.columns:
        tap_card(player, column.up[0])
    tap(player, "#position-open")
    expect_text(player, "game-number", "Not proven")
    while real.face_down > 44 - 5 or real.rows_left == 5:
        real = follow_hint(player, real)
    player.reload()
    player.wait_for_position(real)
    follow_hint(player, real)


def test_a_windows_save_is_opened_and_watched_to_its_win(play):
    position = resuited(part_way(2, 3, runs=5), "SH", "CH")
    player = play(banked_game())
    player.choose("menu", "Your own position")
    with player.page.expect_file_chooser() as chooser:
        player.page.click("#position-choose")
    save = windows_file(windows_xml(position))
    chooser.value.set_files({"name": "Spider.SpiderSolitaireSave-ms", "mimeType": "", "buffer": save})
    expect_message(player, "Two suits, with every card known")
    player.page.click("#position-open")
    expect_text(player, "game-number", "Winnable")
    player.wait_for_position(position)
    player.choose("menu", "Can I still win?", "Watch the solution")
    expect(player.page.locator("body")).to_have_attribute("data-mode", "review")
    player.button("Next key moment").click()
    expect_text(player, "runs", "8/8")


def test_the_suit_that_is_typed_after_naming_a_one_suit_card_is_not_a_shortcut(play):
    real = resuited(deal(1, 1), "S", "D")
    player = play(Game(Start.entered(Start.entered(real).given.as_seen()), Attempt("entered")))
    player.drag(next(move for move in real.legal_moves() if move != DEAL))
    expect(dialog(player)).to_contain_text("What turned over")
    player.press("5", "d")
    expect_text(player, "moves", 1)
    expect(dialog(player)).to_have_count(0)
    player.press("d")
    expect(dialog(player)).to_contain_text("What was dealt to column 1?")


def test_a_correction_asks_before_it_takes_a_move_back_and_undo_reverses_it(play):
    real = deal(4, 7)
    player = play(Game(Start.entered(Start.entered(real).given.as_seen()), Attempt("entered")))
    player.drag(Move(3, 0))
    expect(dialog(player)).to_contain_text("What turned over in column 4?")
    player.press("5", "s")
    expect_text(player, "moves", 1)
    player.button("Correct a card").click()
    player.button(names.card(real.columns[0].up[-1])).first.click()
    player.press("a", "d")
    expect(dialog(player)).to_contain_text("1 move no longer fits")
    player.button("Correct it").click()
    expect_text(player, "moves", 0)
    player.page.click("#undo")
    expect_text(player, "moves", 1)


def test_a_pysolfc_number_is_proven_and_dealt(play):
    player = play(banked_game(1, 1))
    player.choose("menu", "Your own position")
    player.page.click("#position-pysol")
    player.page.get_by_label("Game number").fill("123")
    player.press("Enter")
    expect_message(player, "PySolFC game 123")
    player.wait_for_position(pysol.deal(1, "123"))


def test_the_editor_is_quick_by_keyboard_safe_by_touch_and_guesses_nothing(visit):
    player = visit(query="?suits=1&pysol=123", touch=True)
    page = player.page
    player.wait_for_position(pysol.deal(1, "123"))
    player.choose("menu", "Your own position")
    page.focus("#editor-deck")
    page.select_option("#editor-deck", "SHDC")
    assert page.locator("#editor :is(button, select, textarea):not([tabindex='-1']):visible").count() <= 16
    page.keyboard.type("ts5s6hqc9s3h2s5c9hac\n")
    expect_text(player, "suits", 4)
    expect(page.locator('.card[data-column="1"][data-card="TS"]')).to_be_visible()

    player.choose("menu", "Your own position")
    player.double_tap(player.centre("#key-7C"), touch=True)
    expect_message(player, "9 cards left")
    page.fill("#position-text", str(deal(4, 7)).replace(" |", "").replace(":", "."))
    page.get_by_role("button", name="Only the last card").click()
    expect_message(player, "Ready. Four suits")
    page.fill("#position-text", f"{deal(4, 7)}{' ' * 1_000_000}.")
    page.tap("#position-open")
    expect_message(player, "over 1 MB")
