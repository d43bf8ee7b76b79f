"""This package stores a player's games, records and settings. Start with player_data.py."""
