"""A hint that sees only what the player sees; docs/hint.md is its manual."""

from solver.fair.adviser import Hint, autoplay, hint, think
from solver.fair.reasons import Reason
from solver.fair.view import View, view_of

__all__ = ["Hint", "Reason", "View", "autoplay", "hint", "think", "view_of"]
