"""The review shows where a game was won or lost. Start with controller.py; docs/review.md has the method."""
