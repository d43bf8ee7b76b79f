"""This module finds a reason, which the search proves, why a move put a puzzle's goal out of reach."""

from solver.effort import CHECKPOINT, Search
from solver.explain.mentions import Spot
from solver.puzzles.goals import Cause
from solver.puzzles.graph import Edge, Graph, Pile, finishes_run
from spider import Move, Position
from spider.position import COLUMNS, RUN_LENGTH


def find_cause(
    graph: Graph, distances: dict[int, int], before: Position, move: Move
) -> Search[tuple[Cause, Spot | None, Spot | None]]:
    """Return the most telling cause of a failed move, with the `card` and the `blocker` of its `Failure`."""
    after = before.play(move)
    for column in (move.source, move.target):
        if len(after.columns[column].down) < len(before.columns[column].down):
            return Cause.TURNED_CARD, Spot(column, 0), None
    stuck = yield from _count_stuck_cards(graph, after)
    moved = Spot(move.target, len(before.columns[move.target].up))
    moved_is_stuck = stuck[moved.column] > moved.row
    if moved_is_stuck and not moved.row:
        return Cause.GAP_LOST, moved, None
    # A card that the move has covered is the easiest to understand, so its column is tried first.
    for column in sorted(range(COLUMNS), key=lambda column: column != move.target):
        yield CHECKPOINT
        if card := _needed_card(graph, distances, before, column, stuck[column]):
            return Cause.CARD_STUCK, card, moved if moved_is_stuck and column == move.target else None
    return Cause.NO_WAY_BACK, moved if len(after.columns[move.target].up) > moved.row else None, None


def _count_stuck_cards(graph: Graph, position: Position) -> Search[list[int]]:
    """Return how many of each column's face-up cards, from the deepest, can never move or leave the table."""
    # Each of these is a pile up to a card that moves. Where two columns begin alike, both count as moving.
    moving: set[Pile] = set()
    for node in graph.reachable(graph.node_of(position)):
        for edge in graph.edges[node]:
            _, source, target, size = edge
            moving.add(source[: len(source) - size + 1])
            if finishes_run(edge):
                moving.add(target[: len(target) + size - RUN_LENGTH + 1])
        yield CHECKPOINT
    return [
        next((row for row in range(len(pile) - 1) if pile[: row + 2] in moving), len(pile) - 1)
        for pile in graph.piles_of(position)
    ]


def _needed_card(
    graph: Graph, distances: dict[int, int], position: Position, column: int, stuck: int
) -> Spot | None:
    """Return the highest card of the column's last stuck run that every solution from the position moves."""
    pile, up = graph.piles_of(position)[column], position.columns[column].up
    node, found = graph.node_of(position), None
    for row in reversed(range(min(stuck, len(up)))):
        if not _must_move(graph, distances, node, pile[: row + 2]):
            break
        found = Spot(column, row)
        if not (row and up[row].continues(up[row - 1])):
            break
    return found


def _must_move(graph: Graph, distances: dict[int, int], node: int, cards: Pile) -> bool:
    """Return whether every solution from the node moves the last of these cards, with which a pile begins."""

    def leaves_them(edge: Edge) -> bool:
        return any(pile.startswith(cards) for pile in graph.tables[edge[0]])

    return not graph.can_solve(node, distances, leaves_them)
