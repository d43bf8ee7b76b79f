"""This package reads other programs' saves and game numbers, as docs/other-programs.md describes."""
