"""This package proves a position lost by failing to win a relaxed game, which has far fewer states.

Most moves in a cramped position only shuffle cards between landing places of equal rank. The relaxed game
forgets where such cards lie. It cuts each column into *segments*, which at first are its runs and its
face-down cards. A segment's deepest card is its *head*, which stays in place until the segment is removed.
Every other card that has been exposed since the last deal is *loose*: it lies on some card of the next rank,
or is *parked* at the bottom of a column that has no segments left.

A state has four parts, and *describes* a real position if each is true of it:

- the segments that are left in each column (segments.py);
- a set that contains at least the loose cards;
- a histogram, by rank, of the columns' last cards, the parked cards and what has been uncovered since the
  last deal (bitfields.py);
- a record of what was covered just after that deal (records.py).

The proof is by induction. The first state describes the position. For each real move from a described
position, moves.py or dealing.py gives a state that describes the result, for the reason stated there. Only a
state with no segments describes a win, and dead_ends.py discards only states that cannot lead to one. So if
search.py runs out of states without meeting one, no real line wins. Any case that the model does not cover
ends the search without a verdict.
"""
