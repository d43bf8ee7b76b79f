"""This feature is the analysis board, where a player goes through a game, explores it and annotates it."""
