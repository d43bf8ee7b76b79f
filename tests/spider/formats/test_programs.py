"""These tests check the readers of other programs' files."""

import random
import re

import pytest

from spider import DEAL, Unreadable, deal, parse_sketch, read_position, read_sketch, replay
from spider.cards import runs_of
from spider.formats.programs import pysol
from spider.formats.reading import parse_game, read_game
from tests.foreign_saves import (
    dealt_onto_gap,
    kpatience,
    part_way,
    resuited,
    solvitaire,
    windows_file,
    windows_xml,
)
from tests.helpers import FIXTURES, mutations
from tools.testing.sample_games import proof

SAMPLES = FIXTURES / "positions"
DEAL_7 = deal(4, 7)
KPAT = (SAMPLES / "deal7.kpat").read_text()
SOLVITAIRE = (SAMPLES / "deal7.solvitaire.json").read_text()
WINDOWS = windows_xml(DEAL_7)
TEXTS = {"kpatience": KPAT, "solvitaire": SOLVITAIRE, "windows": WINDOWS}

# The first column of each deal, as shuffled by the generator in PySolFC's own package, pysol_cards 0.24.
MS_COLUMNS = {
    2**31 - 1: "TH 2H 4S AD AH | KH",
    2**31: "8D 4H 4S KC KS | TC",
    2**32 - 1: "5D 3D 9D TC AH | 4D",
    2**32: "AD 6D 5S AS KS | KH",
    2**33 - 1: "JH 3H KS TH AH | 3D",
}


def test_a_fresh_deal_is_read_from_each_program():
    files = [KPAT.encode(), SOLVITAIRE.encode(), windows_file(WINDOWS)]
    assert {f"{read_position(file)}\n" for file in files} == {(SAMPLES / "deal7.expected.txt").read_text()}


@pytest.mark.parametrize(("suits", "old", "new"), [(1, "S", "H"), (2, "SH", "CH"), (4, "SHDC", "SHDC")])
@pytest.mark.parametrize("runs", [1, 5])
def test_a_game_under_way_is_read_from_each_program(suits, old, new, runs):
    position = resuited(part_way(suits, 3, runs), old, new)
    assert read_position(windows_file(windows_xml(position))) == position
    assert read_position(solvitaire(position).encode()) == position


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_kpatience_is_read_up_to_its_current_state(suits):
    start, line = deal(suits, 3), proof(suits, 3)
    for current in (1, 40, len(line) - 8):
        assert read_position(kpatience(start, line, current).encode()) == replay(start, line[:current])


def test_a_windows_save_may_end_in_stray_bytes():
    assert read_position(windows_file(WINDOWS.rstrip() + "\u0a00")) == DEAL_7


def test_kpatience_brings_its_moves_and_its_name():
    line = proof(2, 3)
    game = read_game(kpatience(deal(2, 3), line, current=60).encode())
    assert (game.start.position, game.moves, game.omission) == (deal(2, 3), list(line[:60]), None)
    assert game.start.has_other_rules and parse_game(str(game)).start == game.start


def test_a_kpatience_history_starts_after_its_last_deal_onto_a_gap():
    save, count, after = dealt_onto_gap()
    game = read_game(save.encode())
    assert (game.start.position, game.moves, game.omission) == (after, [DEAL], (count, True))


def test_finished_runs_tell_the_deck_where_the_table_does_not():
    position = part_way(1, 3, runs=6)
    pool = read_sketch(windows_file(windows_xml(position, runs_of("HHDDCC")))).pool
    assert pool == ("SHDC", "HHDDCC")


@pytest.mark.parametrize("number", ["123", "12345678901234567890"])
def test_pysol_deals(number):
    assert f"{pysol.deal(4, number)}\n" == (SAMPLES / f"pysol-{number}.expected.txt").read_text()


def test_pysol_numbers_as_people_copy_them():
    assert pysol.parse_name("# 12345-67890-12345-67890") == ("", 12345678901234567890)
    assert pysol.parse_name(" MS 40,000") == ("ms", 40000)
    assert pysol.deal(4, "ms31999") == pysol.deal(4, "31999")
    assert pysol.deal(4, "ms32000") != pysol.deal(4, "32000")
    assert [{card.suit for card in pysol.deal(suits, "7").cards} for suits in (1, 2)] == [{"C"}, {"C", "H"}]
    for text in ("", "-7", "1.5", "ms", "1" * 21, "٣", "0", "ms0"):
        with pytest.raises(Unreadable, match="up to 20 digits"):
            pysol.parse_name(text)


@pytest.mark.parametrize(("number", "column"), MS_COLUMNS.items())
def test_long_ms_numbers_are_dealt_as_in_pysol(number, column):
    assert str(pysol.deal(4, f"ms{number}")).startswith(f"1: {column}\n")


def test_an_ms_number_has_at_most_33_bits():
    with pytest.raises(Unreadable, match="from 1 to 8,589,934,591"):
        pysol.parse_name(f"ms{2**33}")


def in_capitals(text):
    """Return the text in capitals, except for Solvitaire's suits, whose case has a meaning."""
    return re.sub(r'[shdc]"[,\]]|(.)', lambda found: found[1].upper() if found[1] else found[0], text)


VARIATIONS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "blank lines": lambda text: f"\n \n{text}\n\n".encode(),
    "indented": lambda text: text.replace("><", ">\n\t<").replace(", ", " ,\n  ").encode(),
    "tight": lambda text: text.replace("\n", "").replace(", ", ",").encode(),
    "from a forum": lambda text: f"```json\n{text}\n```\n".encode(),
    "capitals": lambda text: in_capitals(text).encode(),
}


@pytest.mark.parametrize("program", TEXTS)
@pytest.mark.parametrize("variation", VARIATIONS)
def test_ordinary_variations_read_the_same(program, variation):
    assert read_position(VARIATIONS[variation](TEXTS[program])) == DEAL_7


REFUSED = {
    "this KPatience file is of 'klondike'": KPAT.replace('"spider"', '"klondike"').encode(),
    "KPatience's three-suit Spider": KPAT.replace('options="4"', 'options="3"').encode(),
    "this KPatience file is cut off": KPAT[:3000].encode(),
    "this Solvitaire file is cut off": SOLVITAIRE[:400].encode(),
    "this Solvitaire file is not of Spider": b'{"tableau piles": [["AS"], ["2S"]], "cells": []}',
    "Solvitaire file holds an impossible game: a third 6C, and a 3D is missing": SOLVITAIRE.replace(
        "3d", "6c", 1
    ).encode(),
    "impossible game: '3d.' is not a card": SOLVITAIRE.replace("3d", "3d.").encode(),
    "a face-down card lies on a face-up one": SOLVITAIRE.replace("3d", "3D").encode(),
    "this Windows file is cut off": windows_file(WINDOWS)[:-900],
    "this Windows file is of 'FreeCell'": windows_file(WINDOWS.replace(">Deck<", ">Cell1<"), "FreeCell"),
    "with a document type": KPAT.replace("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>').encode(),
    "XML with a document type": windows_file(f"<!doctype Root>{WINDOWS}"),
    "this XML file is not a save": b"<html></html>",
    "this is a picture": b"\x89PNG\r\n\x1a\n" + bytes(2_000_000),
    "a picture, and": b"\xff\xd8\xff\xe0 JFIF",
    "is a picture": b'<?xml version="1.0"?><svg></svg>',
    "KPatience's old format": b'<?xml version="1.0"?>\n<!DOCTYPE kpat>\n<dealer id="17"><pile/></dealer>',
    "hides cards as '##'": SOLVITAIRE.replace("3d", "##").encode(),
    "has 2 columns and 3 ranks": b'{"tableau piles": [["AS"], ["2S"]], "stock": ["3S"]}',
    "this XML file is cut off": b"<a>" * 100_000,
    "this JSON file is not a save": b'{"name": "package"}',
    "Solvitaire file is cut off or damaged": b'{"stock": ' + b"[" * 100_000,
    "is an export": (FIXTURES / "export-v2.json").read_bytes() + b" " * 2_000_000,
    "over 1 MB": windows_file(WINDOWS + " " * 500_000),
}


@pytest.mark.parametrize("message", REFUSED)
def test_another_kind_of_file_is_refused_by_name(message):
    with pytest.raises(Unreadable, match=message):
        read_sketch(REFUSED[message])


def corrupted_headers(count):
    rng, whole = random.Random(1), windows_file(WINDOWS)
    for _ in range(count):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(4, 1000)])])
        data[rng.randrange(min(len(data), 700))] = rng.randrange(256)
        yield bytes(data)


FUZZED = {
    "kpatience": lambda: (text.encode(errors="replace") for text in mutations(KPAT, 1, 200)),
    "solvitaire": lambda: (text.encode(errors="replace") for text in mutations(SOLVITAIRE, 2, 400)),
    "windows": lambda: (windows_file(text.replace("\ud800", "")) for text in mutations(WINDOWS, 3, 200)),
    "windows header": lambda: corrupted_headers(200),
}


@pytest.mark.parametrize("reader", FUZZED)
def test_fuzzed_saves_are_read_soundly_or_refused_in_one_line(reader):
    outcomes = set()
    for data in FUZZED[reader]():
        try:
            sketch = read_sketch(data)
        except Unreadable as error:
            outcomes.add("refused")
            assert str(error).isprintable() and len(str(error)) < 200
        else:
            outcomes.add("read")
            assert parse_sketch(str(sketch)) == sketch
    assert outcomes == {"read", "refused"}
