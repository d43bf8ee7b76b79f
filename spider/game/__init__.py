"""This package models a game: its start, its tree of moves, and the attempt that counts in the records."""
