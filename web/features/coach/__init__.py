"""The coach is the help that sees every card, so using it marks the game as played with help."""
