"""What each released version stored and exported opens whole. The fixtures were saved by those versions."""

import json
from itertools import count

import pytest

from spider import DEAL, parse_moves
from spider.formats.move_text import format_move_text
from spider.game.records import Kind
from tests.helpers import FIXTURES, contents, records
from tools.testing.memory_storage import MemoryStorage
from web.features.analysis.annotating import annotated_copy
from web.storage import backup
from web.storage.device_store import Prompt

STORED = json.loads((FIXTURES / "storage-v1.json").read_text())


def old_records(how_many):
    fields = ("attempt", "suits", "number", "outcome", "when", "seconds", "moves", "par", "daily")
    documents = (
        {"version": 1} | dict(zip(fields, entry, strict=False)) for entry in records(how_many, suits=2)
    )
    return {f"spider.record.{document['attempt']}": json.dumps(document) for document in documents}


def figures(data):
    return [data.stats(suits).totals[Kind.ORDINARY] for suits in (1, 2, 4)]


def assert_holds_version_1(data):
    for key, text in STORED.items():
        old = json.loads(text)
        if key.startswith(("spider.game.", "spider.past.")):
            game = data.games.find(old["attempt"]).restore()
            assert (tuple(game.node.end().moves()), game.node.depth) == (
                parse_moves(old["moves"]),
                old["cursor"],
            )
            assert game.attempt.milliseconds >= old["milliseconds"] and game.proof == parse_moves(
                old["proof"]
            )
            assert game.attempt.under_way == (old["number"] == 7)
    one, _, four = figures(data)
    assert (one[:2], one.best_seconds, one.fewest_moves, four[:2]) == ((1, 1), 19, 86, (2, 0))


def test_what_version_1_stored_opens_whole(new_data):
    data = new_data(storage := MemoryStorage(STORED))
    assert_holds_version_1(data)
    assert next(data.games.saves()).number == 7 and not data.trouble
    assert (data.settings.load().theme, data.settings.load().four_colours) == ("dark", True)
    assert not any(key.startswith(("spider.record.", "spider.past.")) for key in storage.items)


def test_the_move_from_version_1_can_be_cut_short_at_any_write(new_data):
    old = STORED | old_records(12)
    whole = new_data(MemoryStorage(old))
    for writes in count():
        storage = MemoryStorage(old)
        storage.writes_left = writes
        cut_short = new_data(storage)
        assert_holds_version_1(cut_short)
        assert figures(cut_short) == figures(whole)
        assert contents(new_data(MemoryStorage(storage.items))) == contents(whole)
        if storage.writes_left:
            break
    assert writes > 30


def test_version_1_moves_out_of_a_storage_with_nothing_to_spare_but_a_replay(new_data):
    storage = MemoryStorage(
        {key: text for key, text in STORED.items() if "preview" not in key} | old_records(300)
    )
    storage.quota = storage.used
    unwarned = new_data(storage)
    assert sum(figure.played for figure in figures(unwarned)) == 303
    unwarned.device.note_shown(Prompt.STORAGE_FULL)
    data = new_data(storage)
    assert sum(figure.played for figure in figures(data)) == 303 and not data.trouble
    assert [save.number for save in data.games.under_way()] == [7]
    assert not any(key.startswith("spider.record.") for key in storage.items)


def test_version_1_moves_out_of_a_storage_that_it_had_filled(new_data):
    storage = MemoryStorage(STORED | old_records(1500))
    storage.quota = storage.used
    data = new_data(storage)
    assert_holds_version_1(data)
    assert figures(data)[1].played == 1500 and storage.used < storage.quota / 2 and not data.trouble


def test_what_version_1_exported_imports_whole(data):
    news = backup.merge(data, backup.read_backup((FIXTURES / "export-v1.json").read_bytes()))
    assert news == (2, 1, 2, False, 0)
    assert_holds_version_1(data)


@pytest.mark.parametrize("source", ["storage", "export"])
def test_what_version_2_kept_opens_whole(new_data, source):
    sample = (FIXTURES / f"{source}-v2.json").read_bytes()
    data = new_data(MemoryStorage(json.loads(sample) if source == "storage" else {}))
    if source == "export":
        backup.merge(data, backup.read_backup(sample))
    games = {save.number: save.restore() for save in data.games.saves()}
    assert sorted(end.depth for end in games[7].tree.ends()) == [3, 4] and games[7].node.depth == 3
    assert (games[1].attempt.win.moves, games[1].attempt.challenge) == (86, (90, 300))
    assert games[9].attempt.inherited_moves and games[9].attempt.helped
    assert [figure[:2] for figure in figures(data)] == [(2, 1), (1, 0), (2, 0)]
    assert data.stats(2).totals[Kind.STRICT].played == 1 and any(
        game.attempt.daily for game in games.values()
    )
    assert data.settings.load().theme == "dark" and not data.trouble


@pytest.mark.parametrize("source", ["storage", "export"])
def test_version_2_with_a_review_a_lost_strict_game_and_unknown_cards_opens_whole(new_data, source):
    sample = (FIXTURES / f"{source}-v2-reviewed.json").read_bytes()
    data = new_data(MemoryStorage(json.loads(sample) if source == "storage" else {}))
    if source == "export":
        backup.merge(data, backup.read_backup(sample))
    games = [save.restore() for save in data.games.saves()]
    assert sorted((game.start.suits, game.node.depth) for game in games) == [
        (1, 4),
        (1, 86),
        (2, 6),
        (4, 1),
        (4, 30),
        (4, 30),
    ]
    [reviewed] = [game for game in games if game.start.number == 7 and game.attempt.ending]
    assert len(reviewed.findings.evaluation(reviewed.node).review.steps) == 30
    point = reviewed.findings.turning_point(reviewed.node)
    assert (point.last_winnable, point.first_lost) == (18, 27 if source == "storage" else None)
    assert [game.attempt.is_lost for game in games if game.start.suits == 2] == [True]
    assert [data.stats(suits).totals[Kind.STRICT].played for suits in (1, 2, 4)] == [1, 1, 0]
    assert data.stats(1).totals[Kind.ORDINARY].won == 1 and data.stats(4).totals[Kind.ORDINARY].played == 2
    assert data.settings.fields().keys() - {"version"} == {"tutorial_seen", "felt"} and not data.trouble


@pytest.mark.parametrize("source", ["storage", "export"])
def test_version_3_with_a_second_line_and_a_continued_strict_game_opens_whole(new_data, source):
    sample = (FIXTURES / f"{source}-v3.json").read_bytes()
    data = new_data(MemoryStorage(json.loads(sample) if source == "storage" else {}))
    if source == "export":
        backup.merge(data, backup.read_backup(sample))
    exported = json.loads((FIXTURES / "export-v3.json").read_text())["games"]
    assert len(list(data.games.saves())) == len(exported) == 4
    helped, continued, lost, won = games = [data.games.find(old["attempt"]).restore() for old in exported]
    for game, old in zip(games, exported, strict=True):
        assert (tuple(game.node.moves()), game.proof) == (
            parse_moves(old["moves"]),
            parse_moves(old["proof"]),
        )
        assert not game.attempt.open
    assert sorted(end.depth for end in helped.tree.ends()) == [3, 4] and helped.attempt.helped
    assert continued.attempt.continues is Kind.STRICT and lost.attempt.is_lost and won.attempt.win.moves == 86
    assert [figure[:2] for figure in figures(data)] == [(1, 1), (0, 0), (1, 0)]
    assert [data.stats(2).totals[kind].played for kind in (Kind.STRICT, Kind.OPEN)] == [1, 0]
    assert (data.settings.load().felt, data.settings.load().dim_blocked) == (
        "wine",
        True,
    ) and not data.trouble


@pytest.mark.parametrize("source", ["storage", "export"])
def test_version_4_with_an_open_game_a_variation_and_a_comment_opens_whole(new_data, source):
    sample = (FIXTURES / f"{source}-v4.json").read_bytes()
    data = new_data(MemoryStorage(json.loads(sample) if source == "storage" else {}))
    if source == "export":
        backup.merge(data, backup.read_backup(sample))
    games = {save.number: save.restore() for save in data.games.saves()}
    assert games.keys() == {5, 7} and not data.trouble
    assert games[5].attempt.open and games[5].node.moves() == [DEAL]
    game = games[7]
    assert game.attempt.is_lost and len(game.findings.evaluation(game.node).review.steps) == 2
    tree = annotated_copy(game, tuple(game.node.moves())).tree
    assert format_move_text(tree, "moves:") == "moves: 4-1 deal {Too early? 早い} (2-3)"
    assert [data.stats(4).totals[Kind.ORDINARY].played, data.stats(2).totals[Kind.OPEN].played] == [1, 1]
