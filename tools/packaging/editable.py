"""An editable install has this as `spider_solitaire`."""

from tools.launcher import main

__all__ = ["main"]
