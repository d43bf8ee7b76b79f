"""This sentence says that the player has reached a dead end."""

from web.i18n.catalogue import _


def dead_end(*, is_certain: bool) -> str:
    if is_certain:
        return _("This is a dead end: there are no useful moves left, and no more cards to deal.")
    return _("There are no more cards to deal. The hint found no useful move, but there may still be one.")
