"""This module describes the move that an edge of a puzzle's graph stands for."""

from solver.codes import RANK
from solver.puzzles.graph import Edge


def moved_card(edge: Edge) -> int:
    """Return the code of the highest card that moves."""
    _, source, _, size = edge
    return source[-size]


def moved_cards(edge: Edge) -> bytes:
    _, source, _, size = edge
    return source[-size:]


def landing_card(edge: Edge) -> int:
    """Return the code of the card that is moved onto, which is `NO_CARD` for a gap."""
    _, _, target, _ = edge
    return target[-1]


def joins_suit(edge: Edge) -> bool:
    return landing_card(edge) == moved_card(edge) + 1


def clears_column(edge: Edge) -> bool:
    """Return whether the move takes all of its column's face-up cards."""
    _, source, _, size = edge
    return size + 1 == len(source)


def leaves_fitting_card(edge: Edge) -> bool:
    """Return whether the cards that move lay on a card one rank higher."""
    _, source, _, size = edge
    return not clears_column(edge) and source[-size - 1] & RANK == (source[-size] & RANK) + 1
