"""Finds, shortens and checks winning lines; docs/solver.md is the manual.

Nothing is imported here, so that the page can load `solver.bank` without loading the search.
"""
