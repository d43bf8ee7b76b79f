"""This feature poses exercises: puzzles, the positions of lessons, and the player's own mistakes."""
