"""Statistics shows the player's records, their recent games and what their reviews found."""
