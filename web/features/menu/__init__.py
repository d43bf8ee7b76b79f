"""The menu leads to everything that is not on the toolbar."""
