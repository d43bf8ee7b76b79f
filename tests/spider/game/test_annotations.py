"""These tests check that any two copies of a game's annotations merge without loss."""

import json
import random

import pytest

from spider import DEAL
from spider.game.annotations import AnnotationKind, Annotations
from web.storage.documents import Document
from web.storage.saved_annotations import read_annotations, write_annotations


def edited(annotations, chance):
    for _ in range(chance.randrange(6)):
        if annotations.entries and chance.random() < 0.4:
            annotations = annotations.without(chance.choice(annotations.entries).__eq__)
        else:
            moves = [DEAL] * chance.randrange(3)
            annotations = annotations.added(chance.choice(list(AnnotationKind)), moves, chance.choice("ab"))
    return annotations


@pytest.fixture(scope="module")
def copies():
    """Return many groups of a common ancestor and three copies that were edited apart."""
    chance = random.Random(1)
    ancestors = [edited(Annotations(), chance) for _ in range(200)]
    return [(ancestor, *(edited(ancestor, chance) for _ in range(3))) for ancestor in ancestors]


def test_merging_in_any_order_or_twice_gives_one_result(copies):
    for ancestor, first, second, third in copies:
        both = first.merged(second)
        assert both == second.merged(first) == both.merged(first) == both.merged(both)
        assert both.merged(third) == first.merged(second.merged(third))
        assert first.merged(ancestor) == first


def test_merging_has_all_that_either_copy_added_and_nothing_that_either_removed(copies):
    for ancestor, first, second, _ in copies:
        old, mine, theirs = (set(each.entries) for each in (ancestor, first, second))
        assert set(first.merged(second).entries) == (mine & theirs) | ((mine | theirs) - old)


def test_annotations_are_stored_whole(copies):
    for _, annotations, *_ in copies:
        fields = json.loads(json.dumps(write_annotations(annotations)))
        assert read_annotations(fields and Document(fields)) == annotations
