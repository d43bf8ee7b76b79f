"""Look-ahead: what it costs to leave each card uppermost in each column when the next row is dealt."""

from random import Random

from solver.beam.weights import Weights
from solver.codes import CODES, RANK, of_rank
from spider.cards import ACE, KING
from spider.position import COLUMNS

Outlook = list[list[int]]  # by column, then card

# How surely a dealt card can move off again, in percent, if the row has a card for it to join or to fit.
JOINS_THE_ROW, FITS_THE_ROW = 100, 75


def outlook_for(row: bytes, weights: Weights) -> Outlook:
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

    outlook = []
    for card in row:
        rank = card & RANK
        fits = FITS_THE_ROW * min(dealt[rank + 1], dealt[rank]) // dealt[rank]
        freedom = JOINS_THE_ROW if card + 1 in row else fits
        costs = [weights.next_on_lower if ACE <= top & RANK <= rank else 0 for top in range(CODES)]
        for top, worth in wanted.items():
            costs[top] -= worth * freedom // 100
        for top in of_rank(rank + 1):
            costs[top] = weights.next_off_suit
        costs[card + 1] = -weights.next_joins - weights.move
        outlook.append(costs)
    return outlook


def blurred(outlook: Outlook, blur: int, random: Random) -> Outlook:
    """Each cost moved at random by up to `blur`, so that other cards get their turn to be left uppermost."""
    return [[cost + int(blur * (2 * random.random() - 1)) for cost in costs] for costs in outlook]
