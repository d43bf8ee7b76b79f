"""This package reads positions from our own text form and from other programs' files."""
