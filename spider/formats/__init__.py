"""These modules read positions, in our own text form and in other programs' files."""
