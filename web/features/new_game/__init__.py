"""New game lets the player choose what to deal next."""
