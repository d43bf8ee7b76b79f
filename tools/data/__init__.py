"""This package holds the commands that make the solver's bank and tune its weights."""
