"""This module judges moves by the face-up cards alone: where a run goes best, and which moves are useful."""

from spider.moves import DEAL, Move
from spider.position import Position


def best_targets(position: Position, source: int, size: int, legal: list[int] | None = None) -> list[int]:
    """Return the sensible targets for the last `size` cards of `source`, best first.

    These are the cards of the same suit if there are any, longest run first; otherwise those of other suits;
    otherwise one gap. Pass `legal` to replace the legal targets, for cards that take several moves to carry.
    """
    columns = position.columns
    legal = position.targets(source, size) if legal is None else legal
    on_cards = [target for target in legal if columns[target].up]
    if not on_cards:
        moves_whole_column = size == columns[source].height
        return [] if moves_whole_column else legal[:1]

    head = columns[source].up[-size]
    if own_suit := [target for target in on_cards if head.continues(columns[target].up[-1])]:
        return sorted(own_suit, key=lambda target: -columns[target].run)
    # A card of another suit blocks the run that it covers, so cover the shortest.
    return sorted(on_cards, key=lambda target: columns[target].run)


def is_in_suit(position: Position, move: Move) -> bool:
    """Return whether a move between columns puts its cards on a card of their own suit."""
    under = position.columns[move.target].up
    return bool(under) and position.columns[move.source].up[-move.size].continues(under[-1])


def useful_moves(position: Position) -> list[Move]:
    """Return the moves that gain something at once.

    Such a move turns a card over, puts cards in order that were not, or makes a longer run than it breaks.
    """
    return [move for move in position.legal_moves() if move != DEAL and _is_useful(position, move)]


def _is_useful(position: Position, move: Move) -> bool:
    source, target = position.columns[move.source], position.columns[move.target]
    takes_all = move.size == len(source.up)
    if not target.up:
        return takes_all and bool(source.down)
    if takes_all or not source.up[-move.size].fits_on(source.up[-move.size - 1]):
        return True
    return is_in_suit(position, move) and target.run + move.size > source.run
