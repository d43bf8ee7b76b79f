"""These modules help with playing an entered position, in which some cards may be unknown."""
