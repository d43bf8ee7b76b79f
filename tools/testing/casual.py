"""A casual player, who looks only at the next move. Its games are the messes that people ask about."""

from random import Random

from spider import DEAL, Move, Position, deal, replay
from spider.cards import KING
from spider.position import COLUMNS

LONGEST_GAME = 400  # moves

# What the player thinks of a move. Up to a point more goes to a high card, and up to another to whim.
JOINS_ITS_SUIT, CLEARS_THE_FACE_UP_CARDS, SPENDS_A_GAP = 4, 3, -5


def casual_game(suits: int, number: int) -> tuple[Move, ...]:
    """The player's moves in a numbered game, up to a win or a dead end. They are the same every time."""
    position, random = deal(suits, number), Random(number)
    line: list[Move] = []
    visited = {position}
    while len(line) < LONGEST_GAME and (move := _choice(position, visited, random)):
        position = position.play(move)
        line.append(move)
        visited.add(position)
    return tuple(line)


def asked_position(suits: int, number: int) -> Position:
    """Where the player stops to ask whether that game can still be won."""
    return in_second_half(deal(suits, number), casual_game(suits, number), seed=-number)


def in_second_half(start: Position, line: tuple[Move, ...], seed: int) -> Position:
    """The position before one of the later half of the moves, drawn at random."""
    return replay(start, line[: Random(seed).randrange(len(line) // 2, len(line))])


def _choice(position: Position, visited: set[Position], random: Random) -> Move | None:
    appeal = {move: _appeal(position, move) + random.random() for move in _noticed(position)}
    for move in sorted(appeal, key=appeal.__getitem__, reverse=True):
        if position.play(move) not in visited:
            return move
    if not position.stock:
        return None
    if not position.refusal(DEAL):
        return DEAL
    tallest = max(range(COLUMNS), key=lambda index: position.columns[index].height)
    return Move(tallest, position.gaps[0])


def _noticed(position: Position) -> list[Move]:
    """Moves of whole runs. One that is in sequence already leaves only for its own suit."""
    moves = []
    for source, column in enumerate(position.columns):
        size = column.run
        in_sequence = size < len(column.up) and column.up[-size].fits_on(column.up[-size - 1])
        for target in position.targets(source, size):
            move = Move(source, target, size)
            swaps_gaps = size == column.height and not position.columns[target].up
            if _joins_its_suit(position, move) or not (in_sequence or swaps_gaps):
                moves.append(move)
    return moves


def _joins_its_suit(position: Position, move: Move) -> bool:
    under = position.columns[move.target].up
    return bool(under) and position.columns[move.source].up[-move.size].continues(under[-1])


def _appeal(position: Position, move: Move) -> float:
    up = position.columns[move.source].up
    return (
        JOINS_ITS_SUIT * _joins_its_suit(position, move)
        + CLEARS_THE_FACE_UP_CARDS * (move.size == len(up))
        + SPENDS_A_GAP * (not position.columns[move.target].up)
        + up[-move.size].rank / KING
    )
