"""This package holds the puzzles and lessons, and the search that checks a player's moves in them.

It imports nothing here, so that the page can load a puzzle without loading the search. Its manual is
docs/puzzles.md.
"""
