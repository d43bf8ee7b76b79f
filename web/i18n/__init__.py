"""This package translates the page.

It holds the message catalogue, and the words that many features share.
"""
