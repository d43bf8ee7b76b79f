"""These tests check what must hold throughout any game, on seeded random play."""

from collections import Counter

import pytest

from spider import DEAL, Card, Move, format_moves, parse_moves, parse_position
from spider.cards import deck
from tests.helpers import random_play

EVERY_MOVE = [DEAL] + [Move(a, b, size) for a in range(10) for b in range(10) for size in range(1, 14)]


@pytest.fixture(params=range(8), scope="module")
def play(request):
    return random_play(request.param)


def test_104_cards_are_conserved(play):
    suits, _, history = play
    whole_deck = Counter(deck(suits))
    for position in history.positions:
        present = Counter(position.stock) + Counter(c for col in position.columns for c in col.down + col.up)
        absent = whole_deck - present
        assert present.total() + absent.total() == 104
        assert absent.total() == 13 * position.runs_finished
        assert all(absent[card] == absent[Card(1, card.suit)] for card in whole_deck)


def test_undo_and_redo_restore_exactly(play):
    *_, history = play
    texts = [str(position) for position in history.positions]
    for text in reversed(texts[:-1]):
        history.undo()
        assert str(history.position) == text
    for text in texts[1:]:
        history.redo()
        assert str(history.position) == text


def test_text_forms_round_trip(play):
    *_, history = play
    assert list(parse_moves(format_moves(history.moves))) == history.moves
    for position in history.positions[::7]:
        assert parse_position(str(position)) == position


def test_the_legal_moves_are_those_not_refused(play):
    *_, history = play
    for position in history.positions[::40]:
        assert set(position.legal_moves()) == {move for move in EVERY_MOVE if not position.refusal(move)}
