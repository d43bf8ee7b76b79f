"""This module states each piece of advice on strategy as a choice between two lines in a position.

Each function yields the position's pairs of lines: first the one that follows the advice, and then one that
does not. Only the last move of a line may show a card.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product
from typing import TypeAlias

from solver.explain.effects import Effect
from spider import DEAL, Move, Position, replay
from spider.cards import KING

Pairs: TypeAlias = Iterator[tuple[Sequence[Move], Sequence[Move]]]


class Options:
    """A position's options are its moves of whole runs, sorted into kinds."""

    def __init__(self, position: Position) -> None:
        self.position, self.can_deal = position, not position.refusal(DEAL)
        self.onto_cards, self.into_gap = list[Effect](), list[Effect]()
        gaps = position.gaps
        for source, column in enumerate(position.columns):
            if size := column.run:
                rank = column.up[-size].rank + 1
                targets = (
                    n for n, each in enumerate(position.columns) if each.up and each.up[-1].rank == rank
                )
                self.onto_cards += [Effect.of(position, Move(source, target, size)) for target in targets]
                self.into_gap += [Effect.of(position, Move(source, gap, size)) for gap in gaps[:1]]
        self.onto_cards = [effect for effect in self.onto_cards if not effect.finishes_run]
        self.turns = [effect for effect in self.onto_cards if effect.turns_card]
        self.others = [effect for effect in self.onto_cards if effect.uncovered]
        # These fill the last gap, with cards that have nowhere else to go.
        placed = {effect.move.source for effect in self.turns}
        self.costly_turns = [
            effect
            for effect in self.into_gap
            if len(gaps) == 1 and effect.turns_card and effect.move.source not in placed
        ]


def turn_rather_than_deal(options: Options) -> Pairs:
    if options.can_deal and not any(turn.joins_suit for turn in options.turns):
        yield from (([turn.move], [DEAL]) for turn in options.turns)


def make_room_rather_than_deal(options: Options) -> Pairs:
    for aside in options.others if options.can_deal and not options.turns else ():
        if not (aside.mends_break or aside.joins_suit):
            for turn in Options(options.position.play(aside.move)).turns:
                yield [aside.move, turn.move], [DEAL]


def join_before_dealing(options: Options) -> Pairs:
    if options.can_deal and not options.turns:
        yield from (([move.move, DEAL], [DEAL]) for move in options.others if move.joins_suit)


def mix_before_dealing(options: Options) -> Pairs:
    if options.can_deal and not options.turns and not any(move.joins_suit for move in options.others):
        yield from (([move.move, DEAL], [DEAL]) for move in options.others if move.mends_break)


def empty_rather_than_deal(options: Options) -> Pairs:
    if options.can_deal:
        moves = (move for move in options.onto_cards if move.empties_column and not move.joins_suit)
        yield from (([move.move], [DEAL]) for move in moves)


def empty_rather_than_turn(options: Options) -> Pairs:
    for empties, turn in product(options.onto_cards, options.turns):
        rivals = empties.move.target == turn.move.target and empties.joins_suit == turn.joins_suit
        if empties.empties_column and rivals:
            yield [empties.move], [turn.move]


def own_suit(options: Options) -> Pairs:
    for first, second in permutations(options.turns, 2):
        rivals = first.move.target == second.move.target and first.move.source != second.move.source
        if rivals and first.joins_suit and not second.joins_suit:
            yield [first.move], [second.move]


def fewest_face_down(options: Options) -> Pairs:
    for first, second in permutations(options.turns, 2):
        rivals = first.move.target == second.move.target and first.joins_suit == second.joins_suit
        if rivals and len(first.source.down) < len(second.source.down):
            yield [first.move], [second.move]


def high_cards_first(options: Options) -> Pairs:
    for first, second in permutations(options.turns, 2):
        is_higher = first.cards[0].rank > second.cards[0].rank and second.move.target != first.move.source
        if is_higher and not (first.joins_suit or second.joins_suit):
            yield [first.move], [second.move]


def move_before_covering(options: Options) -> Pairs:
    for first, second in permutations(options.turns, 2):
        if second.move.target == first.move.source and not second.joins_suit:
            yield [first.move], [second.move]


def spare_the_gap(options: Options) -> Pairs:
    yield from (([turn.move], [costly.move]) for turn, costly in product(options.turns, options.costly_turns))


def no_king_in_gap(options: Options) -> Pairs:
    for other, king in permutations(options.costly_turns if not options.turns else (), 2):
        if other.cards[0].rank < king.cards[0].rank == KING:
            yield [other.move], [king.move]


def join_before_any_turn(options: Options) -> Pairs:
    for join, turn in product(options.others, options.turns):
        if join.joins_suit and {*join.move[:2]}.isdisjoint(turn.move[:2]):
            yield [join.move, turn.move], [turn.move]


def _tidy_before_filling_gap(options: Options, is_of_kind: Callable[[Move, Move, Move], bool]) -> Pairs:
    """Yield lines that borrow the last gap to join a suit, before a turn fills it."""
    for parked in options.into_gap if options.costly_turns else ():
        if not parked.uncovered:
            continue
        position, (source, gap, _) = options.position.play(parked.move), parked.move
        for join in Options(position).others:
            if not join.joins_suit or source not in join.move[:2] or gap in join.move[:2]:
                continue
            for back in Options(position.play(join.move)).onto_cards:
                line = [parked.move, join.move, back.move]
                if back.move.source == gap and is_of_kind(*line):
                    tidied = replay(options.position, line)
                    for turn in options.costly_turns:
                        if tidied.columns[turn.move.source] == turn.source:
                            yield [*line, turn.move], [turn.move]


def tidy_before_filling_gap(options: Options) -> Pairs:
    return _tidy_before_filling_gap(options, lambda *_: True)


def move_mixed_run(options: Options) -> Pairs:
    return _tidy_before_filling_gap(
        options, lambda parked, join, back: join.source == parked.source and back.target == join.target
    )


def swap_runs(options: Options) -> Pairs:
    return _tidy_before_filling_gap(
        options, lambda parked, join, back: join.target == parked.source and back.target == join.source
    )


ADVICE: dict[str, Callable[[Options], Pairs]] = {
    "Turn a card by mixing suits, rather than deal": turn_rather_than_deal,
    "Move a card aside to turn one, rather than deal": make_room_rather_than_deal,
    "Empty a column by mixing suits, rather than deal": empty_rather_than_deal,
    "Join a suit before dealing": join_before_dealing,
    "Put a card in order on another suit before dealing": mix_before_dealing,
    "Give a place to the card of its own suit": own_suit,
    "Give a place to the column with fewer face-down cards": fewest_face_down,
    "Give a place to the card that empties a column, not one that turns a card": empty_rather_than_turn,
    "Move a card before covering it with another suit": move_before_covering,
    "Of two unrelated moves that mix suits, make the higher first": high_cards_first,
    "Turn a card without filling the last gap, if you can": spare_the_gap,
    "Fill the last gap with another card, rather than a king": no_king_in_gap,
    "Join a suit before an unrelated move that turns a card": join_before_any_turn,
    "Borrow the last gap to join a suit, before a turn fills it": tidy_before_filling_gap,
    "The same, by moving a mixed run": move_mixed_run,
    "The same, by swapping two runs": swap_runs,
}
