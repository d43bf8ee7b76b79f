"""This module defines the player's settings. docs/architecture.md says how to add one."""

from typing import NamedTuple

CHOICES = {
    "theme": ("system", "light", "dark", "contrast"),
    "back": ("ruby", "ocean", "plum", "onyx"),
    "grade": ("any", "easy", "medium", "hard"),
    "felt": ("green", "blue", "wine", "slate"),
    "stock": ("left", "right", "bottom"),
    "speed": ("slow", "normal", "fast", "instant"),
    "tutorial_step": ("move", "runs", "gaps", "stock", "help"),
}
_PACES = {"slow": 1.7, "normal": 1, "fast": 0.5, "instant": 0}


class Settings(NamedTuple):
    """Each field is one setting. A string field lists its values in `CHOICES`."""

    theme: str = "system"
    back: str = "ruby"
    grade: str = "any"
    felt: str = "green"
    stock: str = "left"
    speed: str = "normal"
    language: str = ""  # a tag; empty, or one that this release lacks, means the browser's
    large_print: bool = False
    four_colours: bool = False
    dim_blocked: bool = False
    show_breaks: bool = False
    show_moves: bool = False
    show_matches: bool = False
    show_counter: bool = False
    show_clock: bool = True
    show_score: bool = False
    always_pick_up: bool = False
    carry_mixed: bool = False
    live_verdict: bool = False  # whether the badge shows if the game can still be won
    sound: bool = True
    vibration: bool = True
    tutorial_seen: bool = False
    tutorial_step: str = "move"

    @property
    def pace(self) -> float:
        """Return the factor by which the length of each animation is multiplied."""
        return _PACES[self.speed]

    @property
    def css_classes(self) -> str:
        """Return the classes through which the style sheets see the settings."""
        switches = ("large_print", "four_colours", "dim_blocked", "show_breaks", "show_clock", "show_score")
        on = [name.replace("_", "-") for name in switches if getattr(self, name)]
        return " ".join(
            [*(f"{name}-{getattr(self, name)}" for name in ("theme", "back", "felt", "stock")), *on]
        )


def is_valid(name: str, value: object) -> bool:
    """Return whether there is a setting of that name that can take the value."""
    if name == "language":
        return isinstance(value, str)
    return value in CHOICES[name] if name in CHOICES else name in Settings._fields and isinstance(value, bool)
