"""These modules teach the game: How to play, the list of keys and the tutorial."""
