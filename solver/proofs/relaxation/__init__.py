"""Proves a position lost by failing to win an easier game, which has far fewer positions.

Most of a cramped position's moves only shuffle cards between landing places of equal rank. The easier game
forgets where such cards lie. It cuts each column into *layers*, at first the runs and the face-down cards.
A layer's deepest card is its *head*, and stays where it is until the layer is dug away. Every other card
that has come to light since the last deal is *loose*: it lies on some card of the next rank, or is *parked*
at the foot of a column with no layers left.

A state has three parts, and *describes* a real position if each is true of it:

- the layers that are left in each column (layers.py);
- a set that holds at least the loose cards;
- a tally, by rank, of the columns' last cards, the parked cards, and what the deals covered (tallies.py).

The proof is an induction. The first state describes the position. For each real move from a described
position, steps.py or dealing.py gives a state that describes the result; the reason stands beside each step.
Only a state with no layers describes a win. So if search.py runs out of states without meeting one, no real
line wins. Whatever the model does not cover ends the search with no verdict.
"""
