"""The game works offline, can be installed, and updates itself."""
