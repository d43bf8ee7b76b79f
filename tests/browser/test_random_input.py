"""These tests send seeded random taps, keys and drags. Any error in the console fails them."""

import random

import pytest

from tests.browser.checks import stored_data
from tools.testing.sample_games import banked_game

KEYS = [*"adzzyhrnlcsm?1234567890", "Enter", "Escape", "Escape", "Tab", "Space", "ArrowRight", "ArrowUp"]
# Import and Export are left out, because they would wait for a file.
CONTROLS = (
    "button:enabled:not([data-action=import], [data-action=export]), input:enabled:not([type=file]), summary"
)
CONTROL_CENTRES = """(kinds) =>
    [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(kinds)]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.width && box.bottom < innerHeight)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


@pytest.mark.parametrize(("seed", "touch"), [(1, False), pytest.param(2, True, marks=pytest.mark.slow)])
@pytest.mark.worker
def test_random_input_raises_no_error_and_the_board_matches_the_save(visit, seed, touch):
    rng, player = (
        random.Random(seed),
        visit(banked_game(2, seed, moves=30), touch=touch, motion=True, sound=True),
    )
    page = player.page
    for _ in range(50):
        roll, card = rng.random(), player.card_point(rng.randrange(10))
        if roll < 0.3:
            player.press(rng.choice(KEYS))
        elif roll < 0.4:
            player.start_drag(rng.randrange(10), 1, card)
            player.press(*rng.choice([[], [], ["z"], ["n"], ["Escape"]]))
            page.mouse.up()
        else:
            point = card if roll < 0.6 else rng.choice(page.evaluate(CONTROL_CENTRES, CONTROLS))
            rng.choice([player.tap, player.tap, player.double_tap])(point, touch=touch)
    player.press("Escape", "Escape", "c", "Escape")
    player.wait_for_state("playing", "won")
    player.wait_for_position(next(stored_data(player).games.saves()).restore().position)
