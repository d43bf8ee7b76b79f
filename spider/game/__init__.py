"""A game is a start, a tree of the moves made from it, and the attempt that counts for the records."""
