"""This module simulates a casual player who looks one move ahead, to make realistic games for tests."""

from random import Random

from solver.fair import view_of
from spider import DEAL, Move, Position, deal, replay
from spider.cards import KING
from spider.position import COLUMNS

MAX_MOVES = 400

# These score a move. A high card adds up to one more point, and random noise adds up to another.
JOINS_ITS_SUIT, CLEARS_THE_FACE_UP_CARDS, SPENDS_A_GAP = 4, 3, -5


def casual_game(suits: int, number: int) -> tuple[Move, ...]:
    """Return the player's moves in a numbered game, up to a win or a dead end. They are always the same."""
    position, random = deal(suits, number), Random(number)
    line: list[Move] = []
    visited = {position}
    while len(line) < MAX_MOVES and (move := _choose_move(position, visited, random)):
        position = position.play(move)
        line.append(move)
        visited.add(position)
    return tuple(line)


def casual_position(suits: int, number: int) -> Position:
    """Return a position from a random point of the player's game, with its hidden cards shuffled.

    Without the shuffle they would be worse than average, because bad cards end a game early, and each
    position of a short game is more likely to be chosen.
    """
    line, random = casual_game(suits, number), Random(number)
    return view_of(replay(deal(suits, number), line[: random.randrange(len(line))])).sample(random)


def asked_position(suits: int, number: int) -> Position:
    """Return the position at which the player asks whether that game can still be won."""
    return in_second_half(deal(suits, number), casual_game(suits, number), seed=-number)


def in_second_half(start: Position, line: tuple[Move, ...], seed: int) -> Position:
    """Return a position chosen at random from the second half of a line."""
    return replay(start, line[: Random(seed).randrange(len(line) // 2, len(line))])


def _choose_move(position: Position, visited: set[Position], random: Random) -> Move | None:
    """Return the best move to a new position. If there is none, deal, or fill a gap in order to deal."""
    scores = {move: score(position, move) + random.random() for move in candidate_moves(position)}
    for move in sorted(scores, key=scores.__getitem__, reverse=True):
        if position.play(move) not in visited:
            return move
    if not position.stock:
        return None
    if not position.refusal(DEAL):
        return DEAL
    tallest = max(range(COLUMNS), key=lambda index: position.columns[index].height)
    return Move(tallest, position.gaps[0])


def candidate_moves(position: Position) -> list[Move]:
    """Return the moves of whole runs. A run that is already in sequence moves only to its own suit."""
    moves = []
    ranks = [column.up[-1].rank if column.up else None for column in position.columns]
    for source, column in enumerate(position.columns):
        if not (size := column.run):
            continue
        fitting = (None, column.up[-size].rank + 1)
        in_sequence = size < len(column.up) and column.up[-size].fits_on(column.up[-size - 1])
        for target in [index for index, rank in enumerate(ranks) if rank in fitting]:
            move = Move(source, target, size)
            swaps_gaps = size == column.height and not position.columns[target].up
            if _joins_its_suit(position, move) or not (in_sequence or swaps_gaps):
                moves.append(move)
    return moves


def _joins_its_suit(position: Position, move: Move) -> bool:
    under = position.columns[move.target].up
    return bool(under) and position.columns[move.source].up[-move.size].continues(under[-1])


def score(position: Position, move: Move) -> float:
    """Return how much the player likes a move, before any noise."""
    up = position.columns[move.source].up
    return (
        JOINS_ITS_SUIT * _joins_its_suit(position, move)
        + CLEARS_THE_FACE_UP_CARDS * (move.size == len(up))
        + SPENDS_A_GAP * (not position.columns[move.target].up)
        + up[-move.size].rank / KING
    )
