"""These sentences say how many arrangements of the unknown cards can be won."""

from solver.arrangements import ArrangementCount
from spider.verdict import Verdict
from web.i18n.catalogue import _, ngettext, sentences


def odds(count: ArrangementCount) -> str:
    if count.verdict is Verdict.WON:
        return _("Yes: it can be won however the unknown cards lie ({won} of {won}).").format(won=count.won)
    if count.verdict is Verdict.LOST:
        return _("No: it is proven that it cannot be won, however the unknown cards lie.")
    if count.is_every and not count.left:
        won = ngettext(
            "The solver won {won} of the {count} possible arrangement of the unknown cards.",
            "The solver won {won} of the {count} possible arrangements of the unknown cards.",
            count.tried,
        )
    else:
        won = ngettext(
            "Seeing every card, the solver won {won} of the {count} arrangement that it tried.",
            "Seeing every card, the solver won {won} of the {count} arrangements that it tried.",
            count.tried,
        )
    lost, undecided = count.lost, count.tried - count.won - count.lost
    said = [
        won.format(won=count.won, count=count.tried),
        lost
        and ngettext(
            "It proved that {count} cannot be won.", "It proved that {count} cannot be won.", lost
        ).format(count=lost),
        undecided
        and ngettext("It could not decide {count}.", "It could not decide {count}.", undecided).format(
            count=undecided
        ),
    ]
    caveat = _("It sees every card, so it wins more often than a player can.")
    return sentences(sentence for sentence in [*said, count.won and caveat] if sentence)
