"""This module chooses the best targets for a run, which is where it goes when the player taps it."""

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
