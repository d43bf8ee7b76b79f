"""These sentences describe the table: why a move is refused, and what a screen reader says."""

from collections.abc import Iterable, Sequence

from spider import DEAL, Card, Column, Move, Position, Refusal
from spider.cards import KING
from web.i18n import names
from web.i18n.catalogue import N_, _, ngettext, pgettext, sentences
from web.table.layout import Selection

REFUSALS = {
    Refusal.FACE_DOWN: N_("That card is still covered. Move the cards that lie on it first."),
    Refusal.MIXED_SUITS: N_("Cards can move together only if they are all of one suit."),
    Refusal.OUT_OF_ORDER: N_("Those cards are out of order, so they cannot move together."),
    Refusal.WRONG_RANK: N_("The {card} can only go on any {higher}, or in an empty column."),
    Refusal.NOWHERE_TO_GO: N_("The {card} has nowhere to go."),
    Refusal.SAME_COLUMN: N_("The {card} is in that column already."),
    Refusal.NO_SUCH_CARDS: N_("There is no card there."),
    Refusal.GAP_UNFILLED: N_("Put a card in every empty column before you deal."),
    Refusal.STOCK_USED_UP: N_("There are no more cards to deal."),
    Refusal.NO_ROOM: N_("There is not enough room to move those mixed suits one part at a time."),
}


def refusal(reason: Refusal, position: Position, selection: Selection | None = None) -> str:
    up = position.columns[selection.column].up if selection else ()
    if not selection or not 0 < selection.size <= len(up):
        return _(REFUSALS[reason])
    head = up[-selection.size]
    if reason is Refusal.WRONG_RANK and head.rank == KING:
        return _("A king can only go in an empty column.")
    return _(REFUSALS[reason]).format(card=names.card(head), higher=names.rank(head.rank % KING + 1))


def _about(position: Position, move: Move) -> dict[str, object]:
    """Return the named arguments of any sentence about a move between columns."""
    under = position.columns[move.target].up
    return {
        "card": names.card(position.columns[move.source].up[-move.size]),
        "count": move.size,
        "source": move.source + 1,
        "target": move.target + 1,
        "under": names.card(under[-1]) if under else "",
    }


def picked_up(position: Position, selection: Selection, targets: Iterable[int]) -> str:
    lifted = _("Picked up the {card}.")
    if selection.size > 1:
        lifted = ngettext(
            "Picked up {count} card, from the {card}.",
            "Picked up {count} cards, from the {card}.",
            selection.size,
        )
    numbers = [str(target + 1) for target in sorted(targets)]
    where = _("It has nowhere to go.")
    if numbers:
        where = _("It can go to column {columns}.").format(columns=names.either(numbers))
    card = names.card(position.columns[selection.column].up[-selection.size])
    return sentences([lifted.format(card=card, count=selection.size), where])


def column(index: int, value: Column, *, is_open: bool = False) -> str:
    if not value.up:
        return _("Column {column}: empty").format(column=index + 1)
    hidden = ngettext("{count} face down", "{count} face down", len(value.down)).format(count=len(value.down))
    down = list(map(face_down_card, value.down)) if is_open else [hidden] * bool(value.down)
    cards = names.listed([*down, *map(names.card, value.up)])
    return _("Column {column}: {cards}").format(column=index + 1, cards=cards)


def face_down_card(card: Card) -> str:
    """Name a card of an open game that can be read, but has not been turned over."""
    return _("{card} (face down)").format(card=names.card(card))


def stock(rows: int) -> str:
    return ngettext(
        "Deal a row from the stock: {count} row left", "Deal a row from the stock: {count} rows left", rows
    ).format(count=rows)


def useful_moves(position: Position, moves: Sequence[Move]) -> str:
    """Tell a screen reader which cards Show moves has marked."""
    heads = dict.fromkeys((move.source, move.size) for move in moves)
    cards = [
        _("{card} in column {column}").format(
            card=names.card(position.columns[source].up[-size]), column=source + 1
        )
        for source, size in heads
    ]
    return _("These cards have a useful move: {cards}.").format(cards=names.listed(cards))


def column_ends(position: Position) -> str:
    ends = [names.card(up[-1]) if up else pgettext("a column", "empty") for _down, up in position.columns]
    return _("The columns end in: {cards}.").format(cards=names.listed(ends))


def move_made(before: Position, move: Move, after: Position) -> list[str]:
    """Return the sentences that tell a screen reader what a move did."""
    if move == DEAL:
        dealt = ngettext("Dealt a row; {count} row left.", "Dealt a row; {count} rows left.", after.rows_left)
        said = [dealt.format(count=after.rows_left), column_ends(after)]
    else:
        said = [_moved(before, move).format(**_about(before, move))]
    if after.runs_finished > before.runs_finished:
        said.append(_("You have finished {runs} of the 8 runs.").format(runs=after.runs_finished))
    for number, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if len(new.down) < len(old.down):
            turned = _("Turned over the {card} in column {column}.")
            said.append(turned.format(card=names.card(new.up[-1]), column=number))
        elif old.up and not new.up:
            said.append(_("Column {column} is empty.").format(column=number))
    return said


def _moved(position: Position, move: Move) -> str:
    """Choose the sentence for a move.

    A single card has sentences of its own, since some languages have no singular and others use it for 21
    too.
    """
    is_onto_card = bool(position.columns[move.target].up)
    if move.size == 1 and is_onto_card:
        return _("Moved the {card} to the {under} in column {target}.")
    if move.size == 1:
        return _("Moved the {card} to empty column {target}.")
    if is_onto_card:
        return ngettext(
            "Moved the {count} card from the {card} to the {under} in column {target}.",
            "Moved the {count} cards from the {card} to the {under} in column {target}.",
            move.size,
        )
    return ngettext(
        "Moved the {count} card from the {card} to empty column {target}.",
        "Moved the {count} cards from the {card} to empty column {target}.",
        move.size,
    )


def dead_end(*, is_certain: bool) -> str:
    if is_certain:
        return _("This is a dead end: there are no useful moves left, and no more cards to deal.")
    return _("There are no more cards to deal. The hint found no useful move, but there may still be one.")
