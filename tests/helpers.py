"""These helpers make positions, games and records for tests."""

import random
from functools import cache
from pathlib import Path

from spider import DEAL, Column, History, Position, deal, parse_card
from spider.game.records import Outcome, Record
from tools.testing.sample_games import banked_game, proof

ROOT = Path(__file__).resolve().parents[1]
FIXTURES = ROOT / "tests/fixtures"


def cards(text):
    return tuple(map(parse_card, text.split()))


def table(*columns, stock="", filler="KC"):
    """Return a position of any cards at all. Columns that are not given hold a king, on which little fits."""
    halves = [text.rpartition("|") for text in (*columns, *[filler] * (10 - len(columns)))]
    return Position(tuple(Column(cards(down), cards(up)) for down, _, up in halves), cards(stock))


def run_of(suit, high, low):
    return " ".join(rank + suit for rank in "KQJT98765432A"[13 - high : 14 - low])


def random_play(seed, moves=120):
    """Follow a proof for a while, so that runs are finished, and then play at random."""
    chance = random.Random(seed)
    suits, number = chance.choice([1, 2, 4]), chance.randint(1, 1000)
    line = proof(suits, number)
    history = History(deal(suits, number), line[: chance.randrange(len(line))])
    for _ in range(moves):
        if legal := list(history.position.legal_moves()):
            history.play(chance.choice(legal))
    return suits, number, history


def mutations(text, seed, how_many):
    """Yield copies of the text with pieces cut, repeated, or replaced by awkward ones."""
    chance = random.Random(seed)
    awkward = [
        *'{}[]":,|-x&=%#\\\n\0 09',
        "null",
        "true",
        "-1",
        "1e999",
        "NaN",
        "9" * 5000,
        "\ud800",
        "٣",
        "²",
        "[" * 99,
    ]
    for _ in range(how_many):
        mutant = text
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(mutant) + 1)
            end = start + chance.choice([0, 1, 1, 2, 5, 40, 4000])
            middle = chance.choice(["", chance.choice(awkward), mutant[start:end] * 2, chance.choice(text)])
            mutant = mutant[:start] + middle + mutant[end:]
        yield mutant


@cache
def dead_end(suits=2):
    """Return a game's suits and number, and careless moves after which no move at all is legal."""
    for number in range(1, 1001):
        history = History(deal(suits, number), [DEAL] * 5)
        while (move := next(history.position.legal_moves(), None)) and history.cursor < 12:
            history.play(move)
        if not move:
            return suits, number, history.moves
    raise LookupError("no banked game goes dead that soon")


def game_where(test, suits=2):
    """Return the first banked game whose proof reaches a position that passes the test, stopped there."""
    for number in range(1, 1001):
        game = banked_game(suits, number, moves=None)
        for node in game.node.path()[:-1]:
            if test(node.position):
                return banked_game(suits, number, node.depth)
    raise LookupError("no banked proof passes through such a position")


def records(count, suits=4):
    chance = random.Random(count)
    return [
        Record(
            f"{n:016x}", suits, chance.randint(1, 2000), chance.choice(list(Outcome)[1:]), n, 900, 210, 140
        )
        for n in range(1, count + 1)
    ]


def contents(data):
    """Return the games, records and settings, in a form that can be compared."""
    games = filter(None, map(data.games.restore, list(data.games.saves())))
    entries = {entry for record_store in data.records.values() for entry in record_store.records()}
    return {game.attempt: game.tree.branches() for game in games}, entries, data.settings.load()
