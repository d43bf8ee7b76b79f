"""This package finds and grades exercises in real games, for `make_puzzles` and `make_lessons`."""
