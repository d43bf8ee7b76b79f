"""This test uses the analysis board at random in each kind of game, and checks what must always hold."""

import random

import pytest

from spider import DEAL, format_moves
from spider.formats.reading import parse_game
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from tests.stories.analysis_helpers import (
    answering_at_once,
    comment,
    game_file,
)
from tests.stories.world import text_of
from tools.testing.sample_games import banked_game, proof
from web.storage.saves import Save
from web.ui.actions import (
    Command,
    Resume,
    Skip,
    StartLesson,
)

NUMBER = 5
LINE = proof(2, NUMBER)[:8]
LINK = f"?suits=2&game={NUMBER}&moves={format_moves(LINE)}&review=3"
MOVES = f"{LINE[0]} {{One.}} (deal (deal deal {{Two.}})) {format_moves(LINE[1:])}"
FILE = f"suits: 2\ngame: {NUMBER}\nmoves: {MOVES}"
KINDS = ["under way", "strict", "open", "given up", "won", "unknown cards", "link", "file"]
COMMANDS = [Command.UNDO, Command.REDO, Command.RESTART, Command.ANALYSIS_BACK, Command.HINT, Command.REVIEW]
DIALOGS = [Command.MENU, Command.SHARE, Command.STATISTICS, Command.SETTINGS, Command.PAUSE]
# These change the game on purpose, and have stories of their own.
LEAVING = [Command.PLAY_FROM_HERE, Command.PLAY_FROM_START, Command.NEW]


def game_of(kind):
    if kind == "unknown cards":
        game = Game(
            Start.entered(Start.entered(banked_game(2, NUMBER, 14).position).given.as_seen()), Attempt("e")
        )
        for _ in range(4):
            moves = game.position.legal_moves()
            game.play(next(move for move in moves if not game.start.shows_unknown(game.position, move)))
        return game
    if kind == "won":
        return banked_game(1, 1, moves=None)
    game = banked_game(2, NUMBER, len(LINE), strict=kind == "strict", open=kind == "open")
    if kind != "strict":
        game.tree.add_line([*LINE[:3], DEAL])
    if kind == "given up":
        game.give_up(1, resigned=True)
    return game


def lines_of(tree):
    """Return a tree's main line, and each of its moves with its comment."""
    return tree.main_end.moves(), {tuple(node.moves()): node.comment for node in tree.nodes()}


def played_part(save):
    """Return the parts of a save that analysing must leave alone."""
    ends = {tuple(end.moves()) for end in save.restore().tree.ends()}
    return save.attempt.ending, save.attempt.played, save.moves, save.cursor, ends


class Walk:
    """A walk is two tabs that show the board of one game, and take random steps on it."""

    def __init__(self, device, kind, seed):
        self.device, self.chance = device, random.Random(f"{kind} {seed}")
        self.world = device(*[] if kind in ("link", "file") else [game_of(kind)])
        first = self.visit(LINK if kind == "link" else "")
        self.key = (first.open_file(FILE) if kind == "file" else first).game.attempt.key
        self.tabs = [first.do(Command.REVIEW), self.visit().do(Command.REVIEW)]
        self.played, self.has_evaluated = played_part(self.save), self.save.attempt.helped

    @property
    def save(self):
        return Save.parse(self.world.storage.get(f"spider.game.{self.key}"))

    def visit(self, address=""):
        return answering_at_once(self.world.tab(address)).open_address()

    def step(self):
        index = int(self.chance.random() < 0.15)
        steps = {self.press: 10, self.move: 6, self.command: 3, self.comment: 1, self.wait: 1, self.look: 1}
        [step] = self.chance.choices([*steps, self.reload], [*steps.values(), 1])
        tab = self.tabs[index]
        if not (tab.view.analysis or tab.view.exercise) or (tab.view.exercise and step == self.comment):
            tab.do(Command.REVIEW)
        self.tabs[index] = tab = step(tab) or tab
        tab.do(Command.CLOSE)
        if self.chance.random() < 0.8:
            self.tabs[1 - index].session.storage_changed()
        self.check(tab)

    def press(self, tab):
        """Press a button, giving each kind the same chance however many rows the lists have."""
        by_kind = {}
        for action in tab.actions():
            if action not in LEAVING and not isinstance(action, Resume | StartLesson):
                by_kind.setdefault(action if isinstance(action, Command) else type(action), []).append(action)
        action = self.chance.choice(self.chance.choice(list(by_kind.values())))
        self.has_evaluated |= action is Command.EVALUATE
        tab.do(action)

    def move(self, tab):
        if moves := list(tab.shown.position.legal_moves()):
            tab.play([self.chance.choice(moves)])

    def command(self, tab):
        tab.do(self.chance.choice([*COMMANDS, Skip(-999), Skip(999)]))

    def look(self, tab):
        tab.do(self.chance.choice(DIALOGS))

    def comment(self, tab):
        comment(tab, self.chance.choice(["", "Yes.", "{no} \\ (maybe)\nor <b>"]))

    def wait(self, tab):
        self.world.wait(3)

    def reload(self, tab):
        """Reload the tab. Unless it was showing a demonstration or a drill, nothing may change."""
        tab.do(Command.TOUCH)
        is_passing, again = Command.ANALYSIS_BACK in tab.actions(), tab.reload()
        if tab.view.exercise:
            assert again.view.analysis
            return again
        assert again.pane("caption").endswith("is off") == tab.pane("caption").endswith("is off")
        if not is_passing:
            assert lines_of(again.shown.tree) == lines_of(tab.shown.tree)
            assert again.shown.node.moves() == tab.shown.node.moves()
            assert again.commentary.split()[:2] == tab.commentary.split()[:2]
        return again

    def check(self, tab):
        save, game, node = self.save, tab.game, tab.shown.node
        assert played_part(save) == self.played and save.attempt.helped <= self.has_evaluated
        assert not any(
            tab.shown.start.shows_unknown(each.parent.position, each.move) for each in node.path()[1:]
        )
        if game.attempt.is_restricted:
            seen = next(each for each in reversed(node.path()) if each.shows_new_card)
            assert seen.moves() == game.node.moves()[: seen.depth]
        if not (save.attempt.helped or save.attempt.ending):
            assert not [ask for ask in tab.worker.asked if ask.priority] and not tab.view.scene.suggestion
            assert not tab.view.analysis or "%" not in text_of("".join(tab.view.analysis.parts.values()))

    def export_and_open_elsewhere(self):
        tab = self.tabs[0].do(Command.BACK_TO_GAME, Command.REVIEW)
        text, tree = game_file(tab), tab.shown.tree
        assert lines_of(parse_game(text).tree) == lines_of(tree)
        elsewhere = answering_at_once(self.device().visit()).open_file(text)
        assert game_file(elsewhere) == text


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
@pytest.mark.parametrize("kind", KINDS)
def test_a_random_walk_over_the_board(device, errors, kind, seed):
    walk = Walk(device, kind, seed)
    for _ in range(150 if seed else 25):
        walk.step()
        assert errors == []
    walk.export_and_open_elsewhere()
