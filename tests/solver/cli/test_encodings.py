"""These tests run the command line with output encodings that lack some of its characters."""

import io
import sys

import pytest

from solver.cli.main import main

HINT = ["hint", "--suits", "4", "--game", "7"]


def printed(monkeypatch, name, encoding, arguments):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, name, stream)
    main(arguments)
    return stream.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize(
    ("encoding", "expected"), [("cp1252", "the QC from column 4"), ("utf-8", "the Q♣ from column 4")]
)
def test_a_suit_is_a_letter_where_the_encoding_has_no_symbol(monkeypatch, encoding, expected):
    assert expected in printed(monkeypatch, "stdout", encoding, HINT)


def test_an_error_spells_suits_too_and_escapes_other_characters(monkeypatch):
    assert r"7H\u044f" in printed(monkeypatch, "stderr", "cp1252", [*HINT, "--moves", "7♥я"])
