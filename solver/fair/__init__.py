"""A hint that sees only what the player sees; docs/hint.md is its manual."""

from solver.explain.purposes import Aim, Purpose
from solver.fair.adviser import (
    Hint,
    Idea,
    autoplay,
    chance,
    hint,
    ideas,
    purpose_of,
    think,
    think_of_chance,
    think_of_ideas,
)
from solver.fair.reasons import Reason
from solver.fair.view import View, view_of

__all__ = [
    "Aim",
    "Hint",
    "Idea",
    "Purpose",
    "Reason",
    "View",
    "autoplay",
    "chance",
    "hint",
    "ideas",
    "purpose_of",
    "think",
    "think_of_chance",
    "think_of_ideas",
    "view_of",
]
