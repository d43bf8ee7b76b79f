"""These tests cover columns that are too crowded to tap until they are spread out."""

from math import dist

from playwright.sync_api import expect

from spider import Move, parse_card
from tools.testing.sample_games import crowded_neighbours, tall_column, wide_spread

TALL_COLUMN = 5


def cards_from(game, column, card):
    """Return the number of cards from the named card to the end of its column."""
    return game.position.columns[column].up[::-1].index(parse_card(card)) + 1


def test_every_movable_card_can_be_picked_on_a_sideways_phone_as_it_is_or_spread_out(play):
    player = play(tall_column(), touch=True, always_pick_up=True)
    player.resize(667, 375)
    for spread in (False, True):
        for size in range(1, 9):
            if spread:
                (spreader := player.page.get_by_label("Spread out column 6")).tap()
                expect(spreader).to_have_attribute("aria-expanded", "true")
                assert (
                    dist(player.card_point(TALL_COLUMN, size), player.card_point(TALL_COLUMN, size + 1)) > 23
                )
            player.tap(player.card_point(TALL_COLUMN, size), touch=True)
            assert player.page.locator(".held").count() == size
            player.press("Escape")
            expect(player.button("Put down")).to_have_count(0)
            player.wait_for_drawing()


def test_a_double_tap_in_a_spread_column_goes_to_the_best_place(play):
    game = tall_column()
    player = play(game, touch=True, always_pick_up=True)
    player.resize(667, 375)
    player.page.get_by_label("Spread out column 6").tap()
    player.double_tap(player.card_point(TALL_COLUMN, 8))
    player.wait_for_position(game.position.play(Move(TALL_COLUMN, 4, 8)))


def test_a_spread_card_under_a_button_can_be_tapped(play):
    game = crowded_neighbours()
    player, size = play(game, touch=True, always_pick_up=True), cards_from(game, 1, "TD")
    player.resize(667, 375)
    player.page.get_by_label("Spread out column 2").tap()
    player.tap(player.card_point(1, size), touch=True)
    expect(player.page.locator(".held")).to_have_count(size)
    player.button("Put down").tap()
    expect(player.page.locator(".held")).to_have_count(0)


def test_a_card_lifted_from_a_spread_column_and_put_back_stays(play):
    game = wide_spread()
    player, size = play(game, touch=True), cards_from(game, 5, "3S")
    player.resize(844, 390)
    for away in (12, 300):
        player.page.get_by_label("Spread out column 6").click()
        x, y = player.card_point(5, size)
        with player.paused_clock():  # so that a slow machine does not turn the press into a long one
            player.start_drag(5, size, (x - away, y + 12))
        expect(player.page.locator(".dragged")).to_have_count(size)
        player.page.mouse.move(x, y)
        player.page.mouse.up()
        player.wait_for_position(game.position)
