"""These modules say why a move is good or bad, from the visible cards alone."""
