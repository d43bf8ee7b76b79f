"""The player can choose the language of the page."""
