"""This module converts exercises to bytes and back. docs/puzzles.md describes the format.

Only the face-up cards are stored, because the game's number gives the face-down ones and the stock.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from struct import Struct

from solver.codes import RANK, encode
from solver.puzzles.goals import Goal, GoalKind
from solver.puzzles.puzzle import Exercise
from spider import Card, Column, Move, Position, deal
from spider.cards import SUITS
from spider.position import COLUMNS

_FORMAT = 1
_FIELDS = Struct("<BIBBB")  # the suit count, the game, the rows left, and the goal's kind and gaps
_NEXT_IN_RUN = 0  # stands for a card that continues a run, which compresses well
_END_OF_COLUMN = 64  # plus its number of face-down cards


def pack_file(signature: bytes, records: Iterable[bytes]) -> bytes:
    """Return the bytes of a file that holds the records, each of which is shorter than 256 bytes."""
    body = b"".join(bytes([len(record)]) + record for record in records)
    return signature + bytes([_FORMAT]) + zlib.compress(body, 9)


def unpack_file(signature: bytes, data: bytes) -> list[bytes]:
    """Return a file's records. Raise ValueError if it is damaged or is another kind of file."""
    header, name = signature + bytes([_FORMAT]), signature.decode().lower()
    if not data.startswith(header):
        raise ValueError(f"this is not a file of {name}, or not in this version's format")
    try:
        body = zlib.decompress(data[len(header) :])
    except zlib.error:
        raise ValueError(f"the file of {name} is damaged") from None
    records, start = [], 0
    while start < len(body):
        end = start + 1 + body[start]
        records.append(body[start + 1 : end])
        start = end
    return records


def encode_exercise(exercise: Exercise) -> bytes:
    """Return the bytes of an exercise. The first is its suit count."""
    kind, gaps = exercise.goal
    fields = exercise.suits, exercise.game, exercise.position.rows_left, list(GoalKind).index(kind), gaps
    encoded = bytearray(_FIELDS.pack(*fields))
    for down, up in exercise.position.columns:
        codes = encode(up)
        for under, code in zip(b"\0" + codes, codes, strict=False):
            encoded.append(_NEXT_IN_RUN if code == under - 1 else code)
        encoded.append(_END_OF_COLUMN + len(down))
    for source, target, size in exercise.solution:
        encoded += bytes([source * COLUMNS + target, size])
    return bytes(encoded)


def decode_exercise(record: bytes) -> Exercise:
    """Return the exercise that `encode_exercise` wrote."""
    suits, game, rows_left, kind, gaps = _FIELDS.unpack_from(record)
    dealt, rest = deal(suits, game), iter(record[_FIELDS.size :])
    columns = tuple(_decode_column(column.down, rest) for column in dealt.columns)
    position = Position(columns, dealt.stock[len(dealt.stock) - rows_left * COLUMNS :])
    solution = tuple(Move(byte // COLUMNS, byte % COLUMNS, *islice(rest, 1)) for byte in rest)
    return Exercise(suits, game, position, Goal(list(GoalKind)[kind], gaps), solution)


def _decode_column(dealt_down: tuple[Card, ...], encoded: Iterator[int]) -> Column:
    up, code = [], 0
    while (byte := next(encoded)) < _END_OF_COLUMN:
        code = code - 1 if byte == _NEXT_IN_RUN else byte
        up.append(Card(code & RANK, SUITS[code // (RANK + 1)]))
    return Column(dealt_down[: byte - _END_OF_COLUMN], tuple(up))
