"""An editable install uses this module as `spider_solitaire`."""

from tools.launcher import main

__all__ = ["main"]
