"""These stories enter positions in the editor, good ones and bad."""

import random
from contextlib import suppress

import pytest

from spider import Unreadable, deal, parse_card, parse_sketch
from spider.cards import runs_of
from spider.errors import ParseProblem
from spider.formats.problems import FormatProblem
from spider.formats.programs import pysol
from spider.verdict import Result, Verdict
from tests.foreign_saves import part_way, resuited, windows_file, windows_xml
from tests.helpers import FIXTURES, mutations
from tests.stories.world import SILENCE
from tools.testing.sample_games import banked_game
from web.features.editor import words as positions
from web.features.editor.draft import Draft, DraftProblem
from web.formats.packed_position import pack, unpack, unpack_playable
from web.i18n import problems
from web.table.piles import STOCK
from web.ui.actions import (
    Command,
    CountFinished,
    OpenPositionFile,
    PickCard,
    PickDeck,
    PickPlace,
    PlayPysol,
    PressKey,
    TypeText,
)

SAMPLES = FIXTURES / "positions"
OPENING = parse_sketch((SAMPLES / "unknown-opening.txt").read_text())


def typing(keys):
    return [PressKey(key) for key in keys]


def file_of(data):
    async def read():
        return data

    return OpenPositionFile(read)


@pytest.fixture
def editor(play):
    return play(banked_game(4, 3, moves=2)).do(Command.MENU, "Your own position")


def test_an_opening_takes_ten_cards_and_ends_no_other_game(editor):
    assert (editor.view.header.mode, editor.message) == ("editor", "10 cards left to place.")
    editor.do(*typing("ks5s6hqc9s3h2s5c9hac"))
    assert editor.message == "Ready. Four suits, with 94 cards unknown."
    assert parse_sketch(editor.view.editor.text) == OPENING
    editor.do("Play")
    assert editor.game.start.given == OPENING and editor.view.editor is None
    assert (editor.view.header.mode, editor.figure("game-number")) == ("game", "Not proven")
    assert "game 3" in editor.do(Command.NEW_DIALOG).dialog


def test_an_endgame_is_entered_with_runs_in_one_stroke(editor):
    editor.do(Command.RESTART, "An empty table", PickDeck("H"), *[CountFinished("H", 1)] * 7)
    editor.do(PressKey("+"), PickCard(parse_card("8H"), through=13), *typing(",7.4,+2"))
    editor.do("Play")
    assert editor.game.start.given == parse_sketch((SAMPLES / "unknown-endgame.txt").read_text())


def test_a_whole_deal_is_entered_card_by_card(editor):
    position = deal(4, 7)
    for index, (down, up) in enumerate(position.columns):
        editor.do(PickPlace(index, 0), *map(PickCard, down + up))
    editor.do(PickPlace(STOCK), *map(PickCard, position.stock), "Play")
    assert editor.game.start.is_known and editor.game.position == position


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (typing("7h7h7h"), "Every 7 of hearts is placed already."),
        ([*typing("ks"), PickPlace(0), *typing(".3")], "too many cards"),
        ([*typing("7d"), PickDeck("SH")], "do not fit those suits"),
        ([Command.RESTART, "An empty table", *typing("ks.a")], "A finished run would have left"),
        ([*typing("7d"), "Play"], "Column 2 needs a face-up card."),
        ([Command.RESTART, "An empty table", "Play"], "Cards still to place: 104."),
    ],
)
def test_an_impossible_table_is_refused(editor, steps, message):
    assert message in editor.do(*steps).message and editor.view.header.mode == "editor"


def test_no_edits_at_all_make_a_draft_that_is_impossible():
    chance, cards = random.Random(1), runs_of("SHDC")
    edits = [
        lambda draft: draft.at(chance.randrange(12), chance.choice([None, 0, 3, 49])),
        lambda draft: draft.placed([chance.choice(cards)]),
        lambda draft: draft.placed(draft.run_down_to(chance.randint(1, 13))),
        lambda draft: draft.stepped(chance.choice([-1, 1])),
        lambda draft: draft.with_hidden(chance.choice([-1, 1])),
        lambda draft: draft.with_finished(chance.choice("SHDC"), chance.choice([-1, 1])),
        lambda draft: draft.with_deck(chance.choice(["S", "H", "SH", "HC", "SHDC"])),
        Draft.erased,
    ]
    for draft in [Draft.opening("SHDC"), Draft.empty("SH"), Draft(parse_sketch(str(deal(1, 1))))] * 4:
        for _ in range(150):
            with suppress(Unreadable):
                draft = chance.choice(edits)(draft)
            assert Draft(unpack(pack(draft.sketch))).checked().sketch == draft.sketch
            assert len(draft.sketch.unplaced) >= draft.to_place >= 0 and draft.left is not None
            if not (draft.to_place or draft.bare_columns):
                assert draft.finished().position == draft.position


def test_the_editor_has_an_undo_of_its_own(editor):
    editor.do(*typing("7h8h"), TypeText("1"), TypeText("1:"), Command.UNDO)
    assert editor.message == "8 cards left to place."
    assert editor.do(PressKey("backspace")).message == "9 cards left to place."
    assert editor.do(*[Command.UNDO] * 3).message == "10 cards left to place."
    assert "undo" in editor.view.header.disabled and editor.game.node.depth == 2
    assert editor.do(Command.REDO).message == "9 cards left to place."
    assert editor.do("Close", Command.UNDO).game.node.depth == 1


def test_a_draft_and_half_typed_text_survive_a_reload(editor):
    again = editor.do(*typing("7h8h")).reload()
    assert (again.view.header.mode, again.message) == ("editor", "8 cards left to place.")
    again = again.do(TypeText("1: KS\n2:")).reload()
    assert again.view.editor.text == "1: KS\n2:" and "Column 3 is missing" in again.message
    assert again.do("Close").reload().view.header.mode == "game"
    assert again.world.visit().do(Command.ENTER_POSITION).message == "8 cards left to place."


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            (SAMPLES / "third-copy.txt").read_bytes(),
            "There are too many of the 6 of clubs: this game has 2. The 3 of diamonds is missing."
            " Check these: Column 1, card 1 · Column 5, card 2 · Stock, card 50.",
        ),
        (b"1: 7S 7X", "Column 1, card 2: '7X' is not a card."),
        (b"1: 7S", "Column 2 is missing"),
        (str(deal(1, 1)).replace("2: ", "2: <b> ").encode(), "Column 2, card 1: 'b' is not a card."),
        ((SAMPLES / "deal7.kpat").read_bytes()[:999], "This KPatience file is cut off"),
        ((FIXTURES / "export-v2.json").read_bytes(), "Import it under Your data"),
        (b" " * 1_000_001 + b"x", "over 1 MB"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause_and_changes_nothing_stored(editor, data, message):
    before = dict(editor.world.storage.items)
    assert message in editor.do(file_of(data)).message
    assert message in editor.do(TypeText(data.decode()), "Play").message
    assert editor.world.storage.items == before


def test_every_fault_of_a_position_has_words():
    assert {*ParseProblem, *FormatProblem, *DraftProblem} - {*positions.CAUSES, *problems.CAUSES} == {
        ParseProblem.HAS_UNKNOWN
    }


def test_a_position_given_to_import_is_pointed_to_the_editor(play):
    tab = play(banked_game())
    for text in (str(OPENING), (SAMPLES / "deal7.solvitaire.json").read_text()):
        assert "open it under Your own position" in tab.import_(text).dialog
    assert tab.do("Your own position").view.header.mode == "editor"
    assert "open it under Your own position" not in tab.import_('{"format": "spider-solitaire", "rec').dialog


@pytest.mark.parametrize(("suits", "old", "new", "deck"), [(1, "S", "H", "H"), (2, "SH", "CH", "HC")])
def test_a_save_of_other_suits_is_shown_proven_and_kept(play, suits, old, new, deck):
    tab, position = play(banked_game()), resuited(part_way(suits, 3, runs=1), old, new)
    tab.do(file_of(windows_file(windows_xml(position))), "Play")
    assert (tab.view.scene.deck, tab.figure("game-number")) == (deck, "Not proven")
    assert "Yes" in tab.do("Can it be won?").dialog and tab.figure("game-number") == "Winnable"
    assert tab.reload().game.position == position


def test_an_entered_position_is_proven_unasked(editor):
    editor.worker.intercept = lambda ask: None
    editor.do(TypeText(str(deal(1, 7))), "Play")
    assert editor.figure("game-number") == "Winnable" and not editor.game.attempt.helped
    assert editor.reload().game.proof


def test_without_the_download_the_player_is_told_and_can_try_again(play):
    tab = play(banked_game())
    tab.host.has_lazy_pack = tab.host.is_online = False
    assert "could not be downloaded" in tab.do(Command.ENTER_POSITION).message
    tab.host.is_online = True
    assert tab.do(Command.ENTER_POSITION).view.header.mode == "editor"


def test_only_the_visible_cards_of_a_strict_game_reach_the_editor(play):
    tab = play(banked_game(4, 3, moves=2, strict=True)).do(Command.ENTER_POSITION, Command.RESTART)
    seen = tab.game.start.sketch_of(tab.game.position).as_seen()
    assert parse_sketch(tab.do("The game that").view.editor.text) == seen
    assert tab.do("Play").game.start.given == seen and tab.world.records(4) == []


def test_fuzzed_links_are_read_soundly_or_refused():
    refused = 0
    for text in mutations(pack(parse_sketch(str(part_way(4, 3, runs=2))).as_seen()), 1, 500):
        try:
            sketch = unpack_playable(text)
        except Unreadable:
            refused += 1
        else:
            assert parse_sketch(str(sketch)) == sketch
    assert 250 < refused < 500


def test_a_pysol_number_is_started_from_the_editor_once_it_is_proven(editor):
    assert "PySolFC" in editor.view.editor.frame
    assert "Type the game’s number" in editor.do(Command.PYSOL_DIALOG, PlayPysol(1, " ")).dialog
    assert "up to 20 digits" in editor.do(Command.PYSOL_DIALOG, PlayPysol(1, "x")).dialog
    editor.do(PlayPysol(1, "# 12345-67890"))
    assert editor.game.position == pysol.deal(1, "1234567890") and editor.game.proof
    assert "PySolFC game 1234567890" in editor.message and editor.view.editor is None and not editor.dialog
    assert (editor.figure("game-label"), editor.figure("game-number")) == ("PySolFC", "1234567890")
    assert [save.number for save in editor.session.games.under_way()] == [3]


def test_a_pysol_number_without_a_win_is_started_only_if_the_player_wants_it(editor):
    editor.worker.intercept = lambda ask: Result(Verdict.UNKNOWN) if ask.priority else SILENCE
    ask_for_it = Command.PYSOL_DIALOG, PlayPysol(4, "123")
    assert "may not be winnable" in editor.do(*ask_for_it).dialog
    assert editor.do("Cancel").view.header.mode == "editor"
    assert editor.do(*ask_for_it, "Play it anyway").figure("game-number") == "123" and not editor.game.proof
