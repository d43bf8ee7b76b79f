"""This module applies the taps and keys that came before Python was running, if they still make sense."""

from collections.abc import Iterable
from typing import NamedTuple

from web.core.session import Session
from web.table.layout import Selection
from web.ui.actions import Action, ChooseCards, Command, Grab, Release, TapCards

_NEED_NO_TABLE = (Command.MENU, Command.NEW_DIALOG, Command.MUTE, Command.KEYS)


class EarlyCardInput(NamedTuple):
    """This is a tap on cards or, if `to` is another column, a drag. Size 0 is the felt."""

    column: int
    size: int
    to: int
    repeat: bool = False
    by_key: bool = False


def apply_early_input(
    session: Session, picture: list[list[str]], inputs: Iterable[Command | EarlyCardInput]
) -> None:
    """Apply the inputs for as long as the table matches `picture`, which is what the player saw."""
    saw_this_game = picture == session.scene.faces()
    for each in inputs:
        if session.dialogs.showing:
            return
        if isinstance(each, Command):
            actions: list[Action] = [each] if saw_this_game or each in _NEED_NO_TABLE else []
        else:
            actions = _on_cards(session, each) if picture == session.scene.faces() else []
        for action in actions:
            session.dispatch(action)


def _on_cards(session: Session, each: EarlyCardInput) -> list[Action]:
    run = 0 if session.scene.held else session.game.position.columns[each.column].run
    selection = Selection(each.column, each.size or run)
    if each.by_key:
        return [ChooseCards(selection)]
    return (
        [TapCards(selection, each.repeat)] if each.to == each.column else [Grab(selection), Release(each.to)]
    )
