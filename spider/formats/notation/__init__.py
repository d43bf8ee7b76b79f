"""This package reads a position as people type it. docs/formats.md describes the grammar.

The text passes through these steps.

    cleaning   removes comments and a forum's markup
    lines      splits each line's label from the rest
    labels     decides which labels name columns
    settings   reads lines such as `suits: 2`
    layout     gathers the text of each pile, with `lists` or `grid`
    words      turns a pile's text into cards and bars
    stock      puts the stock in dealing order
    faces      decides which cards lie face down, with `counts`
    assembly   runs the four steps above, and checks the position

A step that finds several likely `habits` does not choose. `reader` tries each, and asks if more than one
gives a position.
"""
