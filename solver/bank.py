"""This module reads and writes the bank, which holds a short win for the first games at each suit count.

A file has a header, the length of each game's line, the lines, and a checksum. A move takes one byte, which
gives its two columns. The position implies its size, except that a move into a gap may need a second byte.
"""

from binascii import crc32
from collections.abc import Sequence
from struct import Struct

from spider import DEAL, Move, Position, deal
from spider.position import COLUMNS

BANK_SIZE = 1000

_FORMAT = 1
_HEADER = Struct("<6sBB")  # a signature, the format, the suit count
_LENGTHS = Struct(f"<{BANK_SIZE}H")
_CHECKSUM = Struct("<I")

# Bytes below these two are `source * COLUMNS + target`.
_DEAL = COLUMNS * COLUMNS
_SIZE = _DEAL  # _SIZE + n, before a move, says that it carries n cards


def line_for(data: bytes, suits: int, number: int) -> tuple[Move, ...]:
    """Return one game's line from the bytes of data/bank-{suits}.bin, after checking that it wins.

    Raise ValueError if the game is not in the bank or the data is damaged.
    """
    if not 1 <= number <= BANK_SIZE:
        raise ValueError(f"game {number} is not in the bank")
    start = _HEADER.size + _LENGTHS.size
    body, checksum = data[: -_CHECKSUM.size], data[-_CHECKSUM.size :]
    if len(body) < start or checksum != _CHECKSUM.pack(crc32(body)):
        raise ValueError("the bank is damaged")
    if not body.startswith(_header(suits)):
        raise ValueError(f"this is not the bank for {suits} suits, or not in this version's format")
    lengths = _LENGTHS.unpack_from(body, _HEADER.size)
    start += sum(lengths[: number - 1])
    return _decode(deal(suits, number), body[start : start + lengths[number - 1]])


def pack(suits: int, lines: Sequence[Sequence[Move]]) -> bytes:
    """Return the bytes of a bank that holds the lines of the games from 1 up."""
    encoded = [_encode(deal(suits, number), line) for number, line in enumerate(lines, 1)]
    encoded += [b""] * (BANK_SIZE - len(lines))
    body = _header(suits) + _LENGTHS.pack(*map(len, encoded)) + b"".join(encoded)
    return body + _CHECKSUM.pack(crc32(body))


def _header(suits: int) -> bytes:
    return _HEADER.pack(b"SPIDER", _FORMAT, suits)


def _encode(position: Position, line: Sequence[Move]) -> bytes:
    encoded = bytearray()
    for move in line:
        if move != DEAL and move.size != _implied_size(position, move.source, move.target):
            encoded.append(_SIZE + move.size)
        encoded.append(_DEAL if move == DEAL else move.source * COLUMNS + move.target)
        position = position.play(move)
    return bytes(encoded)


def _decode(position: Position, encoded: bytes) -> tuple[Move, ...]:
    """Replay an encoded line and return its moves. Raise ValueError unless it wins."""
    line, size = [], 0
    for byte in encoded:
        if byte > _SIZE:
            size = byte - _SIZE
            continue
        move = DEAL
        if byte != _DEAL:
            source, target = divmod(byte, COLUMNS)
            move = Move(source, target, size or _implied_size(position, source, target))
        position, size = position.play(move), 0
        line.append(move)
    if not position.is_won:
        raise ValueError("the bank's line does not win")
    return tuple(line)


def _implied_size(position: Position, source: int, target: int) -> int:
    """Return the only size that fits the target's card, or the whole run if the target is a gap."""
    moved, under = position.columns[source], position.columns[target]
    return under.up[-1].rank - moved.up[-1].rank if moved.up and under.up else moved.run
