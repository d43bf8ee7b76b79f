"""This package proves a position lost by failing to win a relaxed game, which has far fewer states.

Most moves in a cramped position only shuffle cards between landing places of equal rank. The relaxed game
forgets where such cards lie. It cuts each column into *segments*, which at first are its runs and its
face-down cards. A segment's deepest card is its *head*, which stays in place until the segment is removed.
Every other card that has been exposed since the last deal is *loose*: it lies on some card of the next rank,
or is *parked* at the bottom of a column that has no segments left.

A row can be dealt on many different tables, and play after the deal uncovers only a part of each. So the
search numbers the states before the deal, calls them *starts*, and plays them all together. A dealt card's
segment lists each *base* that it lies on in some start, and the search chooses one only when the card moves.

A state has four parts, and *describes* a real position if each is true of it:

- the top segment of each column (segments.py);
- a set that contains at least the loose cards;
- a histogram, by rank, of the columns' last cards, the parked cards and the ends that have been uncovered
  since the last deal (bitfields.py);
- a set of starts, in one of which the covered cards fit a chain of bases under each top segment, with no more
  ends of any rank than the start had.

The proof is by induction. The first state describes the position. For each real move from a described
position, moves.py or dealing.py gives a state that describes the result, for the reason stated there. Only a
state with no segments describes a win. So if search.py runs out of states without meeting one, no real line
wins. Any case that the model does not cover ends the search without a verdict.
"""
