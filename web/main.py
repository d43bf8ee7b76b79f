"""The page's entry point."""

from web.features.start import start

start()
