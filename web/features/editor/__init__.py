"""The editor lets a player enter a position by tapping, typing, pasting or opening a file."""
