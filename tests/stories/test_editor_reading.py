"""These stories bring the editor text and files from elsewhere, and type cards of other suits."""

import html
import re

import pytest

from spider import DEAL, deal, parse_sketch, replay
from spider.formats.notation.habits import Habit
from spider.formats.programs import pysol
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from tests.foreign_saves import dealt_onto_gap, kpatience
from tests.helpers import FIXTURES, dead_end
from tests.stories.world import text_of
from tools.testing.sample_games import banked_game, proof
from web.features.editor import words
from web.formats.links import Link
from web.ui.actions import Command, OpenPositionFile, PressKey, TypeText
from web.ui.markup import action_of

DEAL_7 = str(deal(4, 7))
OPENING = parse_sketch(DEAL_7).as_seen()


@pytest.fixture
def editor(play):
    return play(banked_game(1, 3, moves=2)).do(Command.ENTER_POSITION)


def refusal(tab):
    return tab.view.editor.parts["editor-refusal"]


def choose(tab, order):
    found = re.search(rf'data-action="(\w+)" data-value="([^"]*)" id="reading-{order}"', refusal(tab))
    return tab.do(action_of(found[1], html.unescape(found[2])))


def test_the_deck_follows_the_suits_that_are_typed(editor):
    editor.do(*map(PressKey, "ks5s6h"))
    assert editor.message == "The suits are now ♠♥. 7 cards left to place."
    assert editor.do(Command.UNDO).message == "8 cards left to place."
    editor.do(*map(PressKey, "6hqc9s3h2s5c9hac"), "Play")
    assert editor.game.start.given == OPENING
    assert editor.do(Command.ENTER_POSITION).message == "10 cards left to place."
    assert parse_sketch(editor.do(Command.UNDO).view.editor.text) == OPENING


def test_a_suit_that_cannot_be_is_refused_and_leaves_no_card(editor):
    editor.do(*map(PressKey, "kkkkk6h"))
    assert "do not fit those suits" in editor.message and "6S" not in editor.view.editor.text
    assert "rank first" in editor.do(PressKey("d")).message


def test_faulty_text_is_previewed_with_the_card_marked_and_cannot_be_played(editor):
    editor.do(TypeText(DEAL_7), TypeText(DEAL_7.replace("| 6H", "| 6X")))
    assert editor.message == "Column 3, card 6: '6X' is not a card."
    assert refusal(editor).count("up fault") == 1 and 'data-face="KS"' in refusal(editor)
    assert "6X" in editor.do(PressKey("backspace"), "Play").message and editor.view.header.mode == "editor"


def test_two_readings_are_shown_and_the_player_chooses(editor):
    editor.do(TypeText(DEAL_7.replace(" |", "").replace(":", ".")))
    assert "Which do you mean?" in editor.message and "Only the last card" in text_of(refusal(editor))
    assert choose(editor, 1).do("Play").game.position == deal(4, 7)
    assert words.HABITS.keys() == set(Habit)


def test_the_number_of_suits_is_asked_for_if_the_cards_leave_it_open(editor):
    assert (
        editor.do(TypeText("ks 5s 6h qh 9s 3h 2s 5h 9h as")).message == "How many suits does this game have?"
    )
    assert choose(editor, 1).message == "Ready. Four suits, with 94 cards unknown."


def test_a_refused_file_is_shown_and_play_does_not_start_the_old_draft(editor):
    faulty = DEAL_7.replace("3D", "3Z", 1)
    editor.do(TypeText(DEAL_7)).open_file(faulty).do("Play")
    assert editor.view.editor.text == faulty and "'3Z' is not a card" in editor.message
    assert editor.do(Command.UNDO, "Play").game.position == deal(4, 7)


def test_a_picture_is_refused_by_name(editor):
    async def read():
        return b"\x89PNG\r\n\x1a\n" + bytes(99)

    assert "This is a picture" in editor.do(OpenPositionFile(read), "Play").message
    assert not editor.view.editor.text.strip()


def test_no_part_of_an_oversized_paste_is_ever_read(editor):
    editor.do(TypeText(DEAL_7 + " " * 1_000_000 + "x"), "Play")
    assert "over 1 MB" in editor.message and not editor.view.editor.text.strip()
    assert editor.reload().message == "10 cards left to place."


def test_a_kpatience_save_is_played_on_with_its_moves_and_a_verdict_names_the_rules(editor):
    line = proof(1, 3)[:9]
    editor.open_file(kpatience(deal(1, 3), line))
    assert "The save brings 9 moves." in editor.message and "Analyse" in editor.buttons()
    tab = editor.reload().do("Play").reload()
    assert tab.game.node.moves() == list(line)
    assert "for our rules. KPatience also allows" in tab.do("Can it be won?").dialog


def test_a_deal_onto_a_gap_is_reported_and_the_rest_is_analysed(editor):
    save, count, after = dealt_onto_gap()
    assert f"Move {count} deals while a column is empty" in editor.open_file(save).message
    editor.do("Analyse")
    assert editor.view.header.mode == "review"
    assert (editor.game.start.position, editor.game.node.moves()) == (after, [DEAL])


def test_a_link_opens_a_pysol_game_and_resumes_it(device):
    world = device()
    tab = world.visit("?suits=4&pysol=123").do(Command.DEAL)
    assert str(tab.game.start.position) + "\n" == (FIXTURES / "positions/pysol-123.expected.txt").read_text()
    assert tab.reload().figure("game-number") == "123"
    assert world.visit("?pysol=123&suits=4").game.node.depth == 1
    assert world.visit("?suits=1&pysol=ms4294967296").game.position == pysol.deal(1, "ms4294967296")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("suits=4&pysol=ms8589934592", "from 1 to 8,589,934,591"),
        ("suits=4&pysol=7&game=7", "and nothing else"),
        ("pysol=7", "how many suits"),
    ],
)
def test_a_faulty_pysol_link_leaves_the_game_as_it_was(device, query, cause):
    tab = device(banked_game(1, 3, moves=2)).visit(f"?{query}")
    assert cause in tab.message and tab.game.start.number == 3


@pytest.mark.parametrize("link", [Link(4, position=OPENING), Link(4, 7, (DEAL,))], ids=["cards", "moves"])
def test_the_tutorial_leaves_a_shared_position_alone(device, link):
    tab = device(tutorial_seen=False).visit(str(link))
    assert not tab.view.notice.arrow and "Welcome" not in tab.message
    assert tab.do(Command.TUTORIAL).view.notice.arrow and tab.game.start.number


def test_take_me_back_is_offered_only_where_every_card_is_known(play):
    suits, number, moves = dead_end()
    end = Start.numbered(suits, number).sketch_of(replay(deal(suits, number), moves))
    for sketch in (end, end.as_seen()):
        tab = play(Game(Start.entered(sketch), Attempt("entered", played=True)))
        assert "New game" in tab.buttons() and ("Take me back" in tab.buttons()) == sketch.is_known
        assert ("Take me back" in tab.do(Command.CAN_I_WIN).dialog) == sketch.is_known
