"""This package holds the two searches that can prove that a position is lost."""
