"""These tests check that a game file is read as people write it, and loses nothing in a round trip."""

import random

import pytest

from spider import DEAL, Unreadable, deal, parse_move, parse_moves, parse_position, parse_sketch, replay
from spider.formats import move_text
from spider.formats.game_file import GameFile
from spider.formats.problems import FormatProblem
from spider.formats.reading import parse_game, read_game
from spider.game.start import Start
from tests.helpers import FIXTURES, mutations
from web.features.editor import words as editor_words
from web.i18n import problems

HEADING = "suits: 4\ngame: 7\n"
SAMPLE = HEADING + "moves: 4-1 {Turns a card.} 2-3 (deal {Too early.}) deal\n"
ENDGAME = (FIXTURES / "positions/unknown-endgame.txt").read_text()
AWKWARD = [
    *'{}()\\#\n\r\t\0\x1b \ufeff\u2028\ud800é♠😀"',
    "\r\n",
    "\\u0041",
    "```",
    "[code]",
    "\nmoves:",
    "\n1: 7D",
]


def contents(file):
    """Return the start, the main line, and each node's moves, comment and variations in their order."""
    nodes = {
        tuple(node.moves()): (node.comment, [each.move for each in node.variations])
        for node in file.tree.nodes()
    }
    return file.start, file.moves, nodes


def random_game(seed):
    rng = random.Random(seed)
    position = deal(rng.choice([1, 2, 4]), seed + 1)
    partly_known = parse_sketch(str(position).replace(f"1: {position.columns[0].down[0]}", "1: ?", 1))
    start = [Start.numbered(4, seed + 1), Start.entered(position), Start.entered(partly_known)][seed % 3]
    tree = (file := GameFile.without_moves(start)).tree
    tree.set_main_line(tree.play(DEAL))
    for _ in range(60):
        here = tree.current.position
        moves = [move for move in here.legal_moves() if not start.shows_unknown(here, move)]
        if moves and rng.random() < 0.75:
            tree.play(rng.choice(moves))
        else:
            tree.go_to(rng.choice(list(tree.nodes())))
        if rng.random() < 0.3:
            pieces = (rng.choice([*AWKWARD, chr(rng.randrange(0x110000))]) for _ in range(rng.randrange(9)))
            tree.set_comment(tree.current, "".join(pieces))
        if rng.random() < 0.05 and tree.current.parent:
            rng.choice([tree.promote, tree.set_main_line])(tree.current)
    return file


@pytest.mark.parametrize("seed", range(30))
def test_nothing_is_lost_in_a_round_trip(seed):
    file = random_game(seed)
    text = str(file)
    for data in (text.encode(), text.replace("\n", "\r\n").encode("utf-16")):
        assert contents(read_game(data)) == contents(file)


def test_the_sample_has_a_main_line_a_variation_and_comments():
    file = parse_game(SAMPLE)
    [first] = file.tree.root.variations
    assert (file.start.number, file.moves) == (7, list(parse_moves("4-1 2-3 deal")))
    assert first.comment == "Turns a card." and str(file) == SAMPLE
    assert [(node.move, node.comment) for node in first.variations] == [
        (parse_move("2-3"), ""),
        (DEAL, "Too early."),
    ]
    assert parse_position(SAMPLE) == replay(deal(4, 7), file.moves) == file.tree.current.position


@pytest.mark.parametrize(
    "text",
    [
        f"My game at 12:30\n```\n{SAMPLE}```",
        f"Stuck at 7\n7H?\n{SAMPLE}",
        SAMPLE.replace("\n", "\r").replace("moves: ", "  Moves :\n").replace("game", "GAME"),
        "game: 7\nsuits: 4 # hard\nmoves:1.4–1{ Turns a card. }2. 2-3, # {a remark\n({Too early.} Deal);deal",
        HEADING + "moves: 4-1 {Turns a card.} 2-3 (deal) (deal {Too early.}) deal",
    ],
)
def test_a_file_as_people_type_it_reads_the_same(text):
    assert str(parse_game(text)) == SAMPLE


def test_a_title_that_looks_like_a_game_file_is_still_a_title():
    assert parse_position(f"Game: 9\nMoves: 52\n{deal(4, 7)}") == deal(4, 7) == parse_position(HEADING)


def test_moves_beyond_the_main_line_stay_outside_it():
    file = parse_game(HEADING + "moves: 4-1")
    file.tree.play(DEAL)
    assert str(file).endswith("moves: 4-1 (4-1 deal)\n") and parse_game(str(file)).moves == file.moves


def test_a_game_with_only_variations_is_written_with_the_first_as_its_main_line():
    file = parse_game(HEADING)
    file.tree.play(DEAL)
    assert parse_game(str(file)).moves == [DEAL]


def test_unknown_cards_stay_unknown_at_the_end():
    assert parse_sketch(f"{ENDGAME}moves: 2-4") == parse_sketch(ENDGAME).after(parse_moves("2-4"))


REFUSED = {
    "line 3: 'four' is not a move": HEADING + "moves: 4-1 four",
    "line 5: move 2 (1-2x5) is illegal": HEADING + "moves: 4-1 {two\nlines} deal\n(1-2x5)",
    "line 3: this '{' is never closed": HEADING + "moves: 4-1 {oops\n2-3",
    "line 3: this '(' is never closed": HEADING + "moves: 4-1 (deal\n2-3",
    "this ')' has nothing to close": HEADING + "moves: 4-1)",
    "this '}' has nothing to close": HEADING + "moves: 4-1 {a {b} }",
    "must follow the move": HEADING + "moves: (4-1)",
    "at least one move": HEADING + "moves: 4-1 ({why})",
    "needs a position, or the lines": "game: 7\nmoves: 4-1",
    "line 3: expected 'moves:', not '4-1 2-3'": HEADING + "4-1 2-3",
    "line 1: the suit count": "suits: 3\ngame: 7\nmoves:",
    "line 2: a game number": "suits: 4\ngame: 0\nmoves:",
    "line 3: 'game:' was given on line 2": HEADING + "game: 8\nmoves:",
    "(4-1) turns over or deals a card that is unknown": f"{parse_sketch(HEADING).as_seen()}\nmoves: 4-1",
    "at most 100 deep": HEADING + "moves: 4-1" + " (deal" * 100_000,
    "at most 2,000 variations": HEADING + "moves: 4-1" + " (deal)" * 2001,
    "at most 20,000 moves": HEADING + "moves:" + " 1-2" * 200_000,
    "at most 10,000 characters": HEADING + "moves: 4-1 {" + "x" * 10_001 + "}",
    "over 1 MB": SAMPLE + " " * 1_000_000,
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(message):
    with pytest.raises(Unreadable) as refusal:
        parse_game(REFUSED[message])
    assert message in str(refusal.value)
    assert refusal.value.code in editor_words.CAUSES | problems.CAUSES and editor_words.cause(refusal.value)


def test_the_deepest_nesting_that_is_read_is_written_and_no_deeper(monkeypatch):
    file = parse_game(HEADING + "moves: deal (4-1 2-3 (deal))")
    monkeypatch.setattr(move_text, "MAX_NESTING", 2)
    assert contents(parse_game(str(file))) == contents(file)
    monkeypatch.setattr(move_text, "MAX_NESTING", 1)
    with pytest.raises(Unreadable) as refusal:
        str(file)
    assert refusal.value.code is FormatProblem.NESTED_TOO_DEEP


def test_a_game_too_large_to_be_read_is_not_written():
    tree = (file := parse_game(HEADING + "moves:" + " deal" * 5)).tree
    for node in list(tree.nodes()):
        for move in list(node.position.legal_moves()):
            tree.set_comment(tree.child(node, move), "\0" * 10_000)
    with pytest.raises(Unreadable, match="over 1 MB"):
        str(file)


def test_a_damaged_file_is_refused_or_read_and_never_crashes():
    read = 0
    for text in mutations(SAMPLE, seed=1, how_many=600):
        try:
            file = parse_game(text)
        except Unreadable:
            continue
        read += 1
        assert contents(parse_game(str(file))) == contents(file)
    assert read > 20
