"""This package finds, shortens and checks winning lines, as docs/solver.md describes.

It imports nothing here, so that the page can load `solver.bank` without loading the search.
"""
