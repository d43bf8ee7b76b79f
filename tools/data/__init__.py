"""These commands make the solver's bank and tune its weights."""
