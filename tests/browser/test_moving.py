import pytest
from playwright.sync_api import expect

from spider import DEAL, Move
from spider.targets import best_targets
from tests.browser.checks import dialog, figure_is, says
from tests.helpers import game_where
from tools.testing.sample_games import banked_game, long_run


def tappable(position, choices):
    """A column whose last card has that many sensible places, and lies on another."""
    columns = (index for index, column in enumerate(position.columns) if column.height > 1)
    return next((i for i in columns if len(best_targets(position, i, 1)) == choices), None)


def test_a_tap_moves_or_rings_and_a_wrong_column_puts_down(play):
    game = game_where(lambda p: all(tappable(p, n) is not None for n in (0, 1, 2)) and not p.gaps)
    player, position = play(game), game.position
    stuck, single, several = (tappable(position, n) for n in (0, 1, 2))

    player.tap(player.grip(stuck))
    says(player, "has nowhere to go")

    player.tap(player.grip(several))
    assert player.page.locator(".card.held").count() == 1
    expect(player.page.locator(".card.target")).to_have_count(len(position.targets(several, 1)))
    wrong = next(i for i in range(10) if i != several and i not in position.targets(several, 1))
    player.tap(player.grip(wrong))
    says(player, "Wrong rank")
    assert player.shows(position) and not player.page.locator(".card.held").count()

    player.tap(player.grip(several))
    second_best = best_targets(position, several, 1)[1]
    player.page.locator(".column").nth(second_best).click(position={"x": 20, "y": 560})
    assert player.shows(position.play(Move(several, second_best)))

    player.press("z")
    player.tap(player.grip(single))
    assert player.shows(position.play(Move(single, best_targets(position, single, 1)[0])))


@pytest.mark.parametrize("choices", [1, 2])
def test_a_double_click_makes_one_move_to_the_best_place(play, choices):
    def tempts(position):
        """The card underneath could move too."""
        if (source := tappable(position, choices)) is None:
            return False
        after = position.play(Move(source, best_targets(position, source, 1)[0]))
        return len(best_targets(after, source, 1)) == 1

    game = game_where(tempts)
    player, source = play(game, motion=True), tappable(game.position, choices)
    player.page.mouse.dblclick(*player.grip(source))
    assert player.shows(game.position.play(Move(source, best_targets(game.position, source, 1)[0])))


def test_refusals_flash_give_their_reason_and_cost_no_move(play):
    game = long_run()
    player = play(game, script="window.flashes = 0")
    player.page.evaluate(
        """() => new MutationObserver((changes) => {
            flashes += changes.filter((change) => change.target.matches('.refused')).length;
        }).observe(document.body, {subtree: true, attributeFilter: ['class']})"""
    )
    columns = game.position.columns
    for index, size, reason in [(0, 13, "mixed suits"), (0, columns[0].height, "face down|out of order")]:
        player.tap(player.grip(index, size))
        says(player, reason)
    player.page.click("#stock")
    says(player, "stock is used up")
    assert player.page.evaluate("() => flashes") >= 14
    figure_is(player, "moves", game.node.depth)


def test_the_stock_refuses_while_a_column_is_empty(play):
    game = game_where(lambda position: position.gaps and position.stock)
    player = play(game)
    player.page.evaluate(
        "() => addEventListener('click', () => { window.flashed = document.querySelector('.refused') })"
    )
    player.page.click("#stock")
    says(player, "Fill every gap")
    assert player.page.evaluate("() => flashed.dataset.column") == str(game.position.gaps[0] + 1)
    figure_is(player, "moves", game.node.depth)


def test_no_way_of_ending_a_drag_strands_a_card(play):
    game = banked_game(1, 1)
    move = next(game.position.legal_moves())
    player = play(game, touch=True)
    page, home = player.page, player.grip(move.source)
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    over = player.grip(move.target)
    endings = {
        "escape": lambda: player.press("Escape"),
        "second finger": lambda: touch("touchStart", over, (200, 600)),
        "lost pointer": lambda: touch("touchCancel"),
        "off the table": lambda: touch("touchMove", (over[0], 2)),
        "rotation": lambda: page.set_viewport_size({"width": 844, "height": 390}),
    }
    for name, end in endings.items():
        touch("touchStart", home)
        touch("touchMove", (200, 400))
        touch("touchMove", over)
        expect(page.locator(".dragged")).to_have_count(1)
        expect(page.locator(".target")).to_have_count(len(game.position.targets(move.source, 1)))
        end()
        if name != "off the table":
            expect(page.locator(".dragged")).to_have_count(0)
        if name != "lost pointer":
            touch("touchEnd")
        page.set_viewport_size({"width": 390, "height": 844})
        expect(page.locator(".dragged, .target")).to_have_count(0)
        page.wait_for_timeout(100)
        assert player.shows(game.position), name
        assert player.grip(move.source) == pytest.approx(home, abs=1), name

    touch("touchStart", home)
    touch("touchMove", over)
    touch("touchEnd")
    figure_is(player, "moves", 1)


def test_undo_tapped_five_times_quickly_is_five_undos_and_no_zoom(play):
    player = play(banked_game(1, 1, moves=8), touch=True)
    player.page.set_viewport_size({"width": 820, "height": 1180})
    box = player.page.locator("#undo").bounding_box()
    for _ in range(5):
        player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    figure_is(player, "moves", 3)
    assert player.page.evaluate("() => visualViewport.scale") == 1


@pytest.mark.worker
def test_every_key(play):
    player = play(banked_game(1, 1))
    for keys, moves in [
        (["d", "D", "Space"], 3),
        (["z", "U"], 1),
        (["Y", "Control+y"], 3),
        (["Control+z", "Meta+z"], 1),
        (["Control+Shift+Z", "Meta+Shift+Z"], 3),
        (["Alt+d", "Control+Alt+z"], 3),
        (["R"], 0),
        (["y"], 1),
    ]:
        player.press(*keys)
        assert player.text("moves") == str(moves), keys

    untouched = """key => document.body.dispatchEvent(
        new KeyboardEvent('keydown', {key, ctrlKey: true, bubbles: true, cancelable: true}))"""
    assert all(player.page.evaluate(untouched, key) for key in "rnd")

    player.page.evaluate(
        """() => document.body.dispatchEvent(
            new KeyboardEvent('keydown', {key: 'я', code: 'KeyZ', ctrlKey: true, bubbles: true}))"""
    )
    assert player.text("moves") == "0"
    player.press("y")

    player.page.click("#undo")
    player.press("Space")
    assert player.text("moves") == "1", "a clicked button does not keep Space"
    player.page.focus("#coach")
    player.press("Tab", "Space")
    assert player.text("moves") == "0", "one reached by keyboard does"

    player.press("h")
    says(player, r"column \d+|[Dd]eal")
    assert player.page.locator(".hinted").count()
    player.press("n")
    expect(dialog(player)).to_contain_text("under way")
    player.press("Escape")
    player.page.click("#new")
    player.page.get_by_label("Game number").press_sequentially("dzhn ")
    player.press("Escape", "?")
    expect(dialog(player)).to_contain_text("Deal a row")
    assert (player.text("game-number"), player.text("moves")) == ("1", "0")


def test_a_mixed_run_is_carried_as_counted_moves_or_refused_with_the_reason(play):
    game = long_run()
    player, position = play(game, carry_mixed=True), game.position
    size, gap = position.columns[0].run + 1, position.gaps[0]
    run = player.columns()[0][-size:]
    player.drag(Move(0, gap, size))
    figure_is(player, "moves", game.node.depth + 3)
    assert player.columns()[gap] == run

    player.press("z", "z", "z")
    fill = Move(9, position.gaps[1])
    player.drag_all([fill, Move(0, gap, 13)])
    says(player, "Too few free columns")
    assert player.shows(position.play(fill))


def test_cards_fly_unless_motion_is_reduced_and_a_lifted_run_sounds_unless_muted(play):
    game = game_where(lambda position: position.runs_finished == 1)
    count_tones = """window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) }"""
    player = play(game, motion=True, script=count_tones)
    player.page.evaluate(
        "() => addEventListener('keydown', () => { window.flying = document.getAnimations().length })"
    )
    player.press("z", "y")
    assert player.page.evaluate("() => flying") >= 13
    player.page.wait_for_function("() => tones >= 4")

    player.page.click("#mute")
    player.page.emulate_media(reduced_motion="reduce")
    player.settle()
    tones = player.page.evaluate("() => tones")
    player.press("z", "y")
    player.page.wait_for_timeout(300)
    assert player.page.evaluate("() => [flying, tones]") == [0, tones]


def test_input_faster_than_the_drawing_leaves_the_same_picture_as_a_reload(play):
    picture = """() => [...document.querySelectorAll('.column')].map((column) => [...column.children].map(
        (it) => [it.id, {...it.dataset}, it.ariaLabel, it.checkVisibility(), it.style.translate]))"""
    game = banked_game(1, 1, moves=8)
    player = play(game, motion=True, always_pick_up=True)
    for move in game.proof[8:24]:
        player.key_move(game.position, move)
        game.play(move)
        player.press("z", "y")
        assert player.shows(game.position)
    assert game.position.runs_finished and DEAL in game.proof[8:24]
    player.press("r", *"y" * 24)
    player.settle()
    player.page.wait_for_timeout(500)
    drawn = player.page.evaluate(picture)
    player.reload()
    assert drawn == player.page.evaluate(picture)


def test_the_page_does_not_give_face_down_cards_away(play):
    player = play(banked_game(4, 1))
    player.drag(DEAL)
    player.press("z")
    hidden = player.page.locator(".card:not([data-card])")
    attributes = hidden.evaluate_all("cards => cards.flatMap(card => card.getAttributeNames())")
    assert hidden.count() == 94
    assert set(attributes) == {"class", "style", "aria-hidden", "data-column", "data-row"}
