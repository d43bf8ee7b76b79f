"""This package implements the session's ports in a browser. It makes no decisions about the game."""
