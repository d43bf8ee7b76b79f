"""This module maps keys to actions."""

from web.ui.actions import Command, Skip

SHORTCUTS = {
    **{"d": Command.DEAL, " ": Command.DEAL, "z": Command.UNDO, "u": Command.UNDO, "y": Command.REDO},
    **{"h": Command.HINT, "r": Command.RESTART, "n": Command.NEW, "f2": Command.NEW},
    **{"a": Command.SHOW_MOVES, "c": Command.CAN_I_WIN, "v": Command.REVIEW},
    **{"m": Command.MUTE, "p": Command.PAUSE, "?": Command.KEYS},
}
_BEYOND_ANY_GAME = 10**6
ANALYSIS_KEYS: dict[str, Skip] = {
    **{
        "arrowleft": Skip(-1),
        "arrowright": Skip(1),
        "home": Skip(-_BEYOND_ANY_GAME),
        "end": Skip(_BEYOND_ANY_GAME),
    },
    **{key: Skip(-1, to_moment=True) for key in ("arrowup", "pageup")},
    **{key: Skip(1, to_moment=True) for key in ("arrowdown", "pagedown")},
}
COLUMN_KEYS = {digit: index for index, digit in enumerate("1234567890")}
# In the editor, and in the dialog that asks what a card is, these spell cards and are not shortcuts.
NAMING = "naming"
CARD_KEYS = {*"a1234567890tjqkshdc+=-.,", "backspace", "delete"}
CARD_KEYS |= {f"arrow{way}" for way in ("left", "right", "up", "down")}


def key_name(key: str, code: str) -> str:
    """Return the key's name in lower case.

    On a layout without Latin letters, its place on the keyboard names it.
    """
    if code.startswith("Key") and not key.isascii():
        return code.removeprefix("Key").lower()
    return key.lower()


def shortcut(name: str, *, control: bool, shift: bool) -> Command | None:
    """Return the command of a key, if it has one. With Ctrl or Cmd, only undo and redo are the game's."""
    if control:
        return {"z": Command.REDO if shift else Command.UNDO, "y": Command.REDO}.get(name)
    return SHORTCUTS.get(name)
