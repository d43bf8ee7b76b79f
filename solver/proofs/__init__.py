"""These searches can prove that a position is lost."""
