"""This package is the game's page. docs/architecture.md describes its parts."""
