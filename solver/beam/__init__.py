"""The beam search looks for a win, seeing every card."""
