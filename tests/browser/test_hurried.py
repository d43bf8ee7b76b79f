"""A seeded run of random taps, keys and dialogs. The fixtures fail it on any error in the console."""

import random

import pytest

from tests.browser.checks import data
from tools.testing.sample_games import banked_game

pytestmark = pytest.mark.worker

KEYS = [*"dzzyhrnlcsm?1234567890", "Enter", "Escape", "Escape", "Tab", "Space", "ArrowRight", "ArrowUp"]
# Those that would leave the page, or wait on a file.
CONTROLS = "button:enabled:not([data-action=import], [data-action=export]), input:enabled:not([type=file])"
CENTRES = """(kinds) => [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(kinds)]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.width && box.bottom < innerHeight)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


@pytest.mark.parametrize(("seed", "touch"), [(1, False), (2, True)])
def test_random_input_raises_no_error_and_leaves_what_shows_saved(play, seed, touch):
    chance, player = random.Random(seed), play(banked_game(2, seed, moves=30), touch=touch, motion=True)
    page = player.page
    tap = page.touchscreen.tap if touch else page.mouse.click
    for _ in range(80):
        roll, card = chance.random(), player.grip(chance.randrange(10))
        if roll < 0.3:
            player.press(chance.choice(KEYS))
        elif roll < 0.4:
            player.start_drag(chance.randrange(10), 1, card)
            player.press(*chance.choice([[], [], ["z"], ["n"], ["Escape"]]))
            page.mouse.up()
        else:
            point = card if roll < 0.6 else chance.choice(page.evaluate(CENTRES, CONTROLS))
            for _ in range(chance.choice([1, 1, 2])):
                tap(*point)
    player.press("Escape", "Escape", "c", "Escape")
    player.wait_for("playing", "won")
    assert player.shows(next(data(player).games.saves()).restore().position)
