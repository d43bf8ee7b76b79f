"""The daily game is the same for everyone on a given date."""
