"""These stories check that every word the player sees has passed through the catalogue."""

import re

from solver.explain.aims import Aim
from spider import DEAL, Move
from spider.game.records import Kind
from tests.helpers import dead_end
from tests.stories.puzzle_helpers import short_puzzle, wrong_move
from tests.stories.world import SITE, text_of
from tools.testing.sample_games import banked_game, proof
from web.features.help import words as guidebook
from web.features.hint.words import RESULTS
from web.formats.errors import DataProblem
from web.i18n.problems import CAUSES
from web.table.layout import Selection
from web.ui.actions import (
    AskSolver,
    Command,
    NewGameForm,
    PlayDaily,
    PlayPuzzles,
    PressKey,
    Shared,
    ShowChapter,
    ShowShare,
    Skip,
    SolverQuestion,
    StartLesson,
    TapCards,
)

_NOT_PROSE = re.compile("<textarea.*</textarea>|<kbd>[A-Z]2?</kbd>", re.DOTALL)
_NOT_WORDS = re.compile(rf"{SITE}|PySolFC|\b[AJQK]\b")


def test_every_flaw_and_every_reason_has_words():
    assert set(DataProblem) <= CAUSES.keys()
    # Only a later move has one of the first two aims, and the last claims nothing.
    assert set(Aim) - RESULTS.keys() == {Aim.JOIN_SUIT, Aim.PUT_IN_ORDER, Aim.DEAL_NOW}


def test_no_word_reaches_the_player_around_the_catalogue(device, made_up):
    suits, number, moves = dead_end()
    world = device(
        banked_game(1, 1, moves=-1), banked_game(suits, number), tutorial_seen=False, live_verdict=True
    )
    world.languages["en"] = made_up
    tab, seen = world.visit("?suits=9"), set()

    def note_words():
        markup = tab._dialog_markup() if tab.dialog else ""
        labels = re.findall(r'(?:aria-label|placeholder)="([^"]*)"', markup)
        buttons = map(text_of, tab.view.notice.buttons)
        seen.update(
            [
                tab.message,
                text_of(_NOT_PROSE.sub("", markup)),
                tab.view.badge,
                *labels,
                *buttons,
                *tab.view.announced,
            ]
        )
        seen.update(tab.view.header.texts.values())

    chapters = map(ShowChapter, guidebook.CHAPTERS)
    dialogs = [
        Command.MENU,
        Command.SETTINGS,
        Command.DATA,
        Command.ERASE,
        Command.DAILY,
        Command.CAN_I_WIN,
        *chapters,
    ]
    talk = [Command.REDO, TapCards(Selection(0, 6)), Command.HINT, Command.TUTORIAL_NEXT, Command.MUTE]
    steps = [
        *talk,
        *dialogs,
        Command.CLOSE,
        *moves,
        Command.NEW,
        Command.NEW_DIALOG,
        *map(ShowShare, Shared),
        Command.CLOSE,
        Command.SHOW_MOVES,
    ]
    steps += [
        AskSolver(SolverQuestion.WINNABLE),
        *map(AskSolver, SolverQuestion),
        Command.PLAY_FROM_HERE,
        Command.RESTART,
    ]
    steps += [PlayDaily(1), DEAL, NewGameForm(1, number="1", sent=True), *proof(1, 1), Command.STATISTICS]
    note_words()
    for step in steps:
        tab.play([step]) if isinstance(step, Move) else tab.do(step)
        world.wait(0.1)
        note_words()
    tab.do(NewGameForm(1, number="3", kind=Kind.OPEN, sent=True), Command.HINT)
    note_words()
    tab.import_("{}")
    note_words()
    tab.do(NewGameForm(1, number="2", sent=True)).play(proof(1, 2)[:3])
    edits = (
        Command.DEAL,
        Command.EDIT_COMMENT,
        Command.ANALYSIS_TOOLS,
        Command.CLOSE,
        Command.DELETE_VARIATION,
    )
    for step in (Command.GIVE_UP, Command.YES, Skip(-1), *edits):
        tab.do(step)
        note_words()
        seen.update(map(text_of, tab.view.analysis.parts.values() if tab.view.analysis else ()))
    assert tab.view.analysis
    puzzle = short_puzzle()
    learning = [Command.LEARN, StartLesson("order"), *[Command.NEXT_EXERCISE] * 5, PlayPuzzles(puzzle.number)]
    for step in (*learning, wrong_move(puzzle), *[Command.HINT] * 3, *puzzle.solution):
        tab.play([step]) if isinstance(step, Move) else tab.do(step)
        note_words()
        seen.update(map(text_of, tab.view.exercise.parts.values() if tab.view.exercise else ()))
    own = [
        Command.BACK_TO_GAME,
        Command.ENTER_POSITION,
        Command.RESTART,
        Command.PYSOL_DIALOG,
        Command.CLOSE,
        *map(PressKey, "kkqqjj9988"),
    ]
    own += [Command.OPEN_POSITION, Command.DEAL, Command.CORRECT, Command.CAN_I_WIN, Command.CLOSE]
    for step in own:
        tab.do(step)
        note_words()
        seen.update(map(text_of, tab.view.editor.parts.values() if tab.view.editor else ()))
    assert len(seen) > 200
    assert {text for text in seen if re.search("[A-Za-z]", _NOT_WORDS.sub("", text))} == set()
