"""Where a tapped run goes."""

from spider.position import Position


def best_targets(position: Position, source: int, size: int, legal: list[int] | None = None) -> list[int]:
    """Same-suit targets if there are any, else other-suit ones, else one gap. The best comes first:
    the one that finishes a run, or makes the longest.

    `legal` stands in for the legal targets, for a run that takes several moves to carry.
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
    # Another suit pins down the run that it covers, so cover the shortest.
    return sorted(on_cards, key=lambda target: columns[target].run)
