"""This package builds the static site. `python -m tools.site` writes it to dist/."""
