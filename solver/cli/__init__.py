"""This package is the command line, which starts in main.py. docs/command-line.md is its manual."""
