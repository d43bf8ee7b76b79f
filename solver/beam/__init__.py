"""This package looks for a win with a beam search that sees every card."""
