"""These modules define what the player can ask for and what the page can show.

They do not use the browser.
"""
