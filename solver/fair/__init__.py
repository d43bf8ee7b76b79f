"""This package gives hints from only what the player can see. Its manual is docs/hint.md."""

from solver.explain.aims import Aim, Purpose
from solver.fair.engine.view import View, view_of
from solver.fair.hints import (
    Hint,
    Idea,
    RankedIdeas,
    autoplay,
    chance,
    hint,
    ideas,
    purpose_of,
    think,
    think_longer,
    think_of_chance,
    think_of_ideas,
)
from solver.fair.reasons import Reason

__all__ = [
    "Aim",
    "Hint",
    "Idea",
    "Purpose",
    "RankedIdeas",
    "Reason",
    "View",
    "autoplay",
    "chance",
    "hint",
    "ideas",
    "purpose_of",
    "think",
    "think_longer",
    "think_of_chance",
    "think_of_ideas",
    "view_of",
]
