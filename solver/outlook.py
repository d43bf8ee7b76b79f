"""Look-ahead: what it costs to leave each card uppermost in each column when the next row is dealt."""

from solver.codes import CODES, RANK
from solver.weights import Weights
from spider.cards import ACE, KING
from spider.position import COLUMNS

Outlook = list[list[int]]  # by column, then card

# How surely a dealt card can move off again, in quarters: onto its own suit, or onto the next rank.
JOINS_THE_ROW, FITS_THE_ROW, QUARTERS = 4, 3, 4


def outlook_for(row: bytes, weights: Weights) -> Outlook:
    if not row:
        return [[0] * CODES] * COLUMNS
    dealt = [0] * (RANK + 1)
    for card in row:
        dealt[card & RANK] += 1

    # A card buried by the row is still of use if the row wants it and its cover can move off.
    demand = [0] * CODES
    for card in set(row):
        if card & RANK != KING:
            demand[card + 1] += weights.wanted_card
    for rank in range(ACE, KING):
        if dealt[rank] > dealt[rank + 1]:
            for card in range(rank + 1, CODES, RANK + 1):
                demand[card] += weights.wanted_rank

    outlook = []
    for card in row:
        rank = card & RANK
        freedom = (
            JOINS_THE_ROW
            if card + 1 in row
            else FITS_THE_ROW * min(dealt[rank + 1], dealt[rank]) // dealt[rank]
        )
        by_rank = [0, *[weights.next_on_lower] * rank, *[0] * (RANK - rank)] * (CODES // (RANK + 1))
        costs = [cost - wanted * freedom // QUARTERS for cost, wanted in zip(by_rank, demand, strict=True)]
        for top in range(rank + 1, CODES, RANK + 1):
            costs[top] = -weights.next_joins if top == card + 1 else weights.next_off_suit
        outlook.append(costs)
    return outlook
