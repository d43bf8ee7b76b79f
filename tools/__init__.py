"""These tools build, serve, test and benchmark the game. None of them runs in the page."""
