"""This module computes what it costs to leave each card on top of each column when the next row is dealt."""

from random import Random

from solver.beam.weights import Weights
from solver.codes import CODES, RANK, of_rank
from spider.cards import ACE, KING
from spider.position import COLUMNS

Lookahead = list[list[int]]  # by column, then card

# The percent chance that a dealt card can move off again, if the row has a card that it joins or fits.
JOINS_THE_ROW, FITS_THE_ROW = 100, 75


def lookahead_costs(row: bytes, weights: Weights) -> Lookahead:
    """Return the cost of each top card in each column, given the row that will be dealt next."""
    if not row:
        return [[0] * CODES] * COLUMNS
    dealt = [0] * (RANK + 1)  # how many of each rank
    for card in row:
        dealt[card & RANK] += 1

    # A card that the row covers is still of use, if the row wants it and its cover can move off.
    wanted = {card + 1: weights.wanted_card for card in row}
    for rank in range(ACE, KING):
        if dealt[rank] > dealt[rank + 1]:
            wanted |= {top: wanted.get(top, 0) + weights.wanted_rank for top in of_rank(rank + 1)}

    lookahead = []
    for card in row:
        rank = card & RANK
        fits = FITS_THE_ROW * min(dealt[rank + 1], dealt[rank]) // dealt[rank]
        mobility = JOINS_THE_ROW if card + 1 in row else fits
        costs = [weights.next_on_lower if ACE <= top & RANK <= rank else 0 for top in range(CODES)]
        for top, worth in wanted.items():
            costs[top] -= worth * mobility // 100
        for top in of_rank(rank + 1):
            costs[top] = weights.next_off_suit
        costs[card + 1] = -weights.next_joins - weights.move
        lookahead.append(costs)
    return lookahead


def with_noise(lookahead: Lookahead, noise: int, random: Random) -> Lookahead:
    """Return the costs, each changed at random by up to `noise`, so that retries leave other cards on top."""
    return [[cost + int(noise * (2 * random.random() - 1)) for cost in costs] for costs in lookahead]
