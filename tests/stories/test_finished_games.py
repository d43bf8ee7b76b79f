"""These stories check that finished games stay until storage is short, and go only after a warning."""

import json

import pytest

from spider.game.annotations import Annotations
from tests.helpers import FIXTURES
from tools.testing.sample_games import banked_game, proof
from web.features.analysis.annotating import with_comment
from web.storage.saves import Save
from web.ui.actions import Command


def finished(tab):
    return {save.number for save in tab.world.tab().session.games.saves() if save.attempt.ending}


def with_little_room(play, room):
    tab = play(*(banked_game(1, number, moves=None) for number in (1, 2, 3)), banked_game(4, 1))
    tab.world.wait(5)
    storage = tab.world.storage
    storage.items = {key: text for key, text in storage.items.items() if not key.startswith("spider.tally")}
    storage.quota = storage.used + room
    return tab


def test_an_import_of_many_later_games_deletes_none(play):
    tab = play().import_((FIXTURES / "export-v2.json").read_text())
    before, later = finished(tab), [banked_game(4, number, 1) for number in range(100, 201)]
    for game in later:
        game.give_up(1_900_000_000_000 + game.start.number)
    tab.import_(play(*later).exported()).world.wait(5)
    assert before and finished(tab) == before | set(range(100, 201))


def test_the_warning_comes_while_there_is_still_room_and_only_once(play):
    tab = with_little_room(play, 100_000).reload()
    tab.world.wait(5)
    assert "Storage is nearly full" in tab.message and finished(tab) == {1, 2, 3}
    tab = tab.play(proof(4, 1)[:1]).reload()
    tab.world.wait(5)
    assert tab.message == "" and finished(tab) == {1, 2, 3}


def test_storage_that_fills_suddenly_loses_no_game_before_it_can_be_exported(play):
    tab = with_little_room(play, 0).play(proof(4, 1)[:1])
    assert "Storage is nearly full" in tab.message
    assert len(json.loads(tab.do("Export").host.saved)["games"]) == 4 and finished(tab) == {1, 2, 3}
    assert tab.reload().figure("moves") == "1" and finished(tab) == {2, 3}


@pytest.mark.parametrize(("comment", "left"), [("", {2, 3}), ("Too early.", {1, 3})])
def test_a_game_with_comments_is_never_removed(play, comment, left):
    tab = with_little_room(play, 0)
    storage = tab.world.storage
    [key] = [
        f"spider.game.{save.key}"
        for save in tab.session.games.saves()
        if save.number == 1 and save.suits == 1
    ]
    storage.items[key] = str(
        Save.parse(storage.items[key])._replace(annotations=with_comment(Annotations(), (), comment))
    )
    storage.quota = storage.used
    assert finished(tab.play(proof(4, 1)[:9]).do(Command.CLOSE)) == left
