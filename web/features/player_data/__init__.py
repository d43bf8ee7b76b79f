"""These modules export, import, erase, clean up and protect the player's stored data."""
