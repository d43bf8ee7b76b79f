"""This feature teaches the game, with lessons, rated puzzles and the player's own mistakes."""
