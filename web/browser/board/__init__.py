"""These modules draw and animate the cards. Start with board.py."""
