"""A game, a result, a position or a review can be shared as a link."""
