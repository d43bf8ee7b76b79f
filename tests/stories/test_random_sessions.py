"""This test drives two tabs at random, and checks them against a model of what must never be lost."""

import json
from collections import Counter, defaultdict
from contextlib import ExitStack
from functools import cache, lru_cache
from math import inf

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from spider import DEAL, Position, deal, format_moves
from spider.game.records import Kind, Totals
from spider.verdict import Verdict
from tests.stories.world import HOUR, SILENCE, World, loop_of_its_own
from tools.testing.memory_storage import MemoryStorage
from tools.testing.sample_games import banked_game, proof
from web.storage.player_data import PlayerData
from web.storage.saves import Save
from web.ui.actions import ChangeSetting, Command, NewGameForm, PlayDaily, Resume

TABS = st.integers(0, 1)
ANSWERS = st.sampled_from([Command.YES, Command.CLOSE])
KINDS = st.sampled_from([Kind.ORDINARY, Kind.ORDINARY, Kind.OPEN])
CHOICE = st.integers(0, 99)
STRICT = 3  # the number of the strict game
FAR_FUTURE = "future,2,5,w,99999999999999,100,100,90,,,8"
LINKS = [
    "?suits=1&game=1",
    "?suits=1&game=1&open=1",
    f"?suits=1&game={STRICT}&open=1",
    "?suits=1&game=2&result=90-99",
    f"?suits=1&game=1&moves={format_moves(proof(1, 1)[:3])}",
    f"?suits=1&game={STRICT}&moves={format_moves(proof(1, STRICT)[:3])}",
]
SETTINGS = [("theme", "dark"), ("theme", "light"), ("back", "plum"), ("back", "onyx"), ("show_score", True)]


class Memory:
    """A memory holds what has been done, and so must never be lost."""

    def __init__(self):
        self.lines, self.wins, self.settings = set(), set(), set()

    def note(self, game):
        attempt = game.attempt
        if attempt.played:
            self.lines.add((attempt.daily or attempt.key, tuple(game.node.moves())))
        if attempt.win and game.sets_records and not attempt.strict:
            self.wins.add(attempt.key)

    def take(self, other):
        self.lines |= other.lines
        self.wins |= other.wins
        self.settings |= other.settings


@pytest.fixture(autouse=True)
def _cached_rules(monkeypatch):
    """Cache each deal and move, since the test replays the same few games thousands of times."""
    results, play = {}, Position.play

    def cached_play(position, move):
        if (key := (id(position), move)) not in results:
            results[key] = play(position, move), position  # Holding the position stops its id being reused.
        return results[key][0]

    monkeypatch.setattr(Position, "play", cached_play)
    monkeypatch.setattr("spider.game.start.deal", cache(deal))


@lru_cache(maxsize=256)
def lines_in(text):
    """Return every line of a stored game, after checking that it replays."""
    return [tuple(end.moves()) for end in Save.parse(text).restore().tree.ends()]


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.errors, self.cleanup = [], ExitStack()
        loop = self.cleanup.enter_context(loop_of_its_own(self.errors))
        games = (
            banked_game(1, 2, moves=-2),
            banked_game(1, 1, moves=-1),
            banked_game(1, STRICT, moves=-2, strict=True),
        )
        self.strict_key, self.strict_ending = games[-1].attempt.key, None
        self.world, self.elsewhere = World(loop, *games), World(loop, *games).visit()
        self.tabs = [self.opened(self.world.visit()) for _ in range(2)]
        # A tab that cannot save holds its part in memory, until a write succeeds or it is closed.
        self.safe, self.pending, self.abroad = Memory(), [Memory(), Memory()], Memory()
        self.ever_won, self.exports = set(), []
        self.values = {}  # by setting: the last that was stored, and any that a tab still holds
        for game in games:
            self.safe.note(game)

    def teardown(self):
        self.cleanup.close()

    def opened(self, tab):
        tab.worker.intercept = lambda ask: SILENCE
        return tab

    def did(self, index):
        tab = self.tabs[index].do(Command.CLOSE)
        self.pending[index].note(tab.game)
        self.ever_won |= self.pending[index].wins
        if not tab.session.data.store._pending:
            self.safe.take(self.pending[index])

    def replace(self, index, tab):
        self.tabs[index], self.pending[index] = self.opened(tab), Memory()
        self.did(index)

    def dailies_under_way(self, index):
        return Counter(
            save.attempt.daily for save in self.tabs[index].session.games.under_way() if save.attempt.daily
        )

    @staticmethod
    def some_move(tab, choice):
        game = tab.do(Command.TOUCH).game
        moves = game.findings.line_from(game.node)[:1] * 30 + list(game.position.legal_moves())
        return moves[choice % len(moves) :][:1] if moves else []

    @rule(index=TABS, choice=CHOICE)
    def move(self, index, choice):
        self.tabs[index].play(self.some_move(self.tabs[index], choice))
        self.did(index)

    @rule(index=TABS, command=st.sampled_from([Command.UNDO, Command.UNDO, Command.REDO, Command.RESTART]))
    def retrace(self, index, command):
        self.tabs[index].do(command)
        self.did(index)

    @rule(index=TABS, link=st.sampled_from(LINKS), answer=ANSWERS)
    def follow_link(self, index, link, answer):
        self.tabs[index].close()
        self.replace(index, self.world.visit(link).do(answer))

    @rule(index=TABS, day=st.sampled_from(["2027-03-01", "2027-03-02"]))
    def play_daily(self, index, day):
        self.tabs[index].do(PlayDaily(1, day)).play([DEAL])
        self.did(index)

    @rule(index=TABS, number=st.integers(1, STRICT), kind=KINDS, answer=ANSWERS)
    def deal_over(self, index, number, kind, answer):
        form = NewGameForm(1, number=str(number), kind=kind, sent=True)
        self.tabs[index].do(Command.NEW_DIALOG, form, answer)
        self.did(index)

    @rule(index=TABS)
    def give_up(self, index):
        tab = self.tabs[index].do(Command.GIVE_UP, Command.YES)
        if tab.view.analysis:
            assert tab.view.analysis.slider.most == tab.game.attempt.ending.moves
        self.tabs[index].do(Command.BACK_TO_GAME)
        self.did(index)

    @precondition(lambda self: self.world.storage.writes_left == inf)
    @rule(index=TABS)
    def prove_a_loss_and_reload(self, index):
        game = self.tabs[index].do(Command.TOUCH).game
        if game.attempt.played and game.findings.verdict(game.node) is Verdict.UNKNOWN:
            game.findings.add_loss(game.node)
            self.tabs[index].session.game_changed()
            self.reload(index)
            assert self.tabs[index].game.findings.verdict(game.node) is Verdict.LOST

    @rule(index=TABS, choice=CHOICE)
    def resume(self, index, choice):
        if saves := self.tabs[index].session.data.games.under_way():
            self.tabs[index].do(Resume(saves[choice % len(saves)].key))
            self.did(index)

    @rule(index=TABS, setting=st.sampled_from(SETTINGS))
    def choose(self, index, setting):
        tab = self.tabs[index].do(ChangeSetting(*setting))
        assert getattr(tab.session.settings, setting[0]) == setting[1]
        self.pending[index].settings.add(name := setting[0])
        if any(tab.session.data.store._pending for tab in self.tabs):
            self.values.setdefault(name, set()).add(setting[1])
        else:
            self.values[name] = {setting[1]}
        self.did(index)

    @rule(index=TABS, choice=CHOICE, mine=st.sampled_from(SETTINGS), theirs=st.sampled_from(SETTINGS))
    def act_unsaved_while_the_other_tab_saves(self, index, choice, mine, theirs):
        for tab, writes, setting in ((index, 0, mine), (1 - index, inf, theirs), (index, inf, mine)):
            self.fail_after(writes)
            self.move(tab, choice + tab)
            self.choose(tab, setting)

    @rule(index=TABS)
    def reload(self, index):
        self.replace(index, self.tabs[index].reload())

    @rule(index=TABS)
    def hear_of_the_other_tab(self, index):
        self.tabs[index].session.storage_changed()

    @rule(choice=CHOICE, first=st.sampled_from([(), (), (Command.UNDO,), (PlayDaily(1, "2027-03-01"),)]))
    def play_on_another_device(self, choice, first):
        tab = self.opened(self.elsewhere).do(*first)
        self.abroad.note(tab.play(self.some_move(tab, choice)).game)
        exported = json.loads(tab.do(Command.CLOSE).exported())
        exported["records"].append(FAR_FUTURE)
        self.exports.append((json.dumps(exported), memory := Memory()))
        memory.take(self.abroad)

    @rule(index=TABS)
    def export(self, index):
        self.exports.append((self.tabs[index].exported(), memory := Memory()))
        memory.take(self.pending[index])

    @precondition(lambda self: self.exports)
    @rule(index=TABS, choice=CHOICE)
    def import_(self, index, choice):
        text, memory = self.exports[choice % len(self.exports)]
        self.ever_won |= memory.wins  # Even one that is cut short may bring them.
        tab, dailies = self.tabs[index], self.dailies_under_way(index)
        if "Nothing was imported" not in tab.import_(text).dialog:
            self.pending[index].take(memory)
            if self.world.storage.writes_left == inf:
                assert "Nothing was new" in tab.import_(text).dialog
                assert all(
                    count <= max(dailies[day], 1) for day, count in self.dailies_under_way(index).items()
                )
        self.did(index)

    @rule(writes=st.sampled_from([0, 1, 2, 3, inf, inf, inf]))
    def fail_after(self, writes):
        self.world.storage.writes_left = writes

    @rule(hours=st.integers(-30, 30))
    def wait_and_set_the_clock(self, hours):
        self.world.set_clock(self.world.now() + hours * HOUR)
        self.world.wait(3)

    @invariant()
    def a_new_tab_would_find_everything_and_each_win_once(self):
        data = PlayerData(MemoryStorage(self.world.storage.items), self.world.now, print, self.errors.append)
        saves = list(data.games.saves())
        stored = defaultdict(list)
        for save in saves:
            # An import puts the later moves of a lost game into a continuation, under this key.
            for each in filter(None, (save, data.games.find(save.key + "next"))):
                stored[save.attempt.daily or save.key] += lines_in(str(each))
        for key, moves in self.safe.lines:
            assert any(line[: len(moves)] == moves for line in stored[key])
        assert all(data.settings.fields().get(name) in self.values[name] for name in self.safe.settings)
        for _ in range(2):
            stats = data.stats(1)
            summary = Totals(
                sum(totals.played for totals in stats.totals.values()),
                sum(totals.won for totals in stats.totals.values()),
            )
            assert len(self.safe.wins) <= summary.won <= len(self.ever_won) + stats.totals[Kind.STRICT].won
            assert summary.played == sum(save.attempt.played and save.sets_records for save in saves)
            data.clean_up()
        assert summary.won == sum(bool(save.attempt.win) and save.sets_records for save in data.games.saves())
        open_games = [save for save in saves if save.attempt.kind is Kind.OPEN and save.attempt.played]
        assert stats.totals[Kind.OPEN].played == sum(save.sets_records for save in open_games)
        assert self.errors == []
        ending = data.games.find(self.strict_key).attempt.ending
        assert self.strict_ending in (None, ending) and stats.totals[Kind.STRICT].won == bool(
            ending and ending.outcome.is_win
        )
        self.strict_ending = ending

    @invariant()
    def no_tab_shows_the_cards_of_a_strict_game_that_it_has_not_ended(self):
        for tab in self.tabs:
            if tab.game.start.number == STRICT and tab.game.attempt.key != self.strict_key:
                assert tab.session.games.find(self.strict_key).attempt.ending


@pytest.mark.parametrize("batch", [0, *(pytest.param(batch, marks=pytest.mark.slow) for batch in (1, 2, 3))])
def test_fifty_random_sessions_lose_nothing(batch):
    options = settings(
        max_examples=50,
        stateful_step_count=20,
        phases=[Phase.generate],  # Shrinking takes many minutes.
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(batch)(lambda: TwoTabs()), settings=options)
