"""Arithmetic, state machines and formats. Nothing here imports the browser."""
