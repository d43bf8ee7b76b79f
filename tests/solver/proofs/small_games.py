"""This module makes games on narrow tables, which are small enough to solve by brute force."""

from heapq import heappop, heappush
from random import Random

from spider import DEAL, Card, Column, Move, Position
from spider.cards import KING


def played_backwards(seed, width):
    """Return a position that can be won, because it comes from taking moves back from a win."""
    random, position = Random(seed), Position((Column(),) * width)
    for _ in range(random.choice([8, 30, 80, 200])):
        before, move = _guess_before(position, random)
        is_settled = all(column.run < KING and (column.up or not column.down) for column in before.columns)
        if is_settled and not before.refusal(move) and before.play(move) == position:
            position = before
    return position


def _guess_before(position, random):
    """Return a position and a move that may lead to this one, perhaps finishing a run or turning a card."""
    width, stock = len(position.columns), position.stock
    downs, ups = ([list(cards) for cards in part] for part in zip(*position.columns, strict=True))
    if position.cards_on_table + len(stock) < 3 * KING and random.random() < 0.3:
        suit = random.choice("SHD")
        random.choice(ups).extend(Card(rank, suit) for rank in range(KING, 0, -1))
    if all(ups) and len(stock) < 2 * width and random.random() < 0.15:
        move, stock = DEAL, (*(up.pop() for up in ups), *stock)
    else:
        source, target = random.sample(range(width), 2)
        move = Move(source, target, random.randint(1, max(Column((), tuple(ups[target])).run, 1)))
        if len(ups[source]) == 1 and random.random() < 0.3:
            downs[source].append(ups[source].pop())
        ups[source] += ups[target][-move.size :]
        del ups[target][-move.size :]
    return Position(tuple(map(Column, map(tuple, downs), map(tuple, ups))), stock), move


def can_be_won(start, limit):
    """Try every move, and return whether one wins, or None after more than `limit` positions."""
    seen, todo = {start}, [(0, start)]
    while todo and len(seen) <= limit:
        _, position = heappop(todo)
        if position.is_won:
            return True
        for after in set(map(position.play, position.legal_moves())) - seen:
            seen.add(after)
            heappush(todo, (sum(column.height - column.run for column in after.columns), after))
    return None if todo else False


def in_short_sequences(seed, width):
    """Return the cards of two or three runs, many in sequence, with up to two gaps and two rows."""
    random = Random(seed)
    cards = [Card(rank, suit) for suit in random.choice(["SS", "SH", "SSH"]) for rank in range(KING, 0, -1)]
    columns, stock = [[] for _ in range(width)], []
    for _ in range(width * random.randrange(3)):
        stock.append(cards.pop(random.randrange(len(cards))))
    filled = columns[: random.randint(max(width - 2, 1), width)]
    if len(filled) < width - 1:
        columns[-1].append(cards.pop(0))  # a king alone, which can only change columns
    while cards:
        column = random.choice(filled)
        fitting = [card for card in cards if column and card.fits_on(column[-1])]
        column.append(random.choice(fitting if fitting and random.random() < 0.5 else cards))
        cards.remove(column[-1])
    downs = [random.randrange(len(column)) // 2 if column else 0 for column in columns]
    table = (
        Column(tuple(cards[:down]), tuple(cards[down:])) for cards, down in zip(columns, downs, strict=True)
    )
    return Position(tuple(table), tuple(stock))
