"""This package explains why a move is good or bad, using only the visible cards."""
