"""This module writes the purpose of a move as an English sentence."""

from collections.abc import Sequence

from solver.explain.purposes import Aim, Purpose, format_run
from solver.fair.engine.view import View
from spider import DEAL, Card, Move

_RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]

_SENTENCES = {
    Aim.FINISH_RUN: "To finish the run {cards}, {move}.",
    Aim.TURN_CARD: "To turn the card under the {cards} in column {column}, {move}.",
    Aim.EMPTY_COLUMN: "To make a gap of column {column}, {move}.",
    Aim.JOIN_SUIT: "To join the {cards} to the {card}, {move}.",
    Aim.PUT_IN_ORDER: "To put the {cards} in order on the {card}, {move}.",
    Aim.TURN_AND_MAKE_PLACE: "To turn a card and give the {cards} a place, {move}.",
    Aim.TURN_AND_JOIN: "To turn a card and make {cards} lift as one, {move}.",
    Aim.TURN_NEAR_GAP: "To dig where fewest cards are hidden, towards a gap, {move}.",
    Aim.LENGTHEN_RUN: "To make {cards} lift as one, {move}.",
    Aim.UNCOVER: "To uncover the {card}, {move}.",
    Aim.FILL_GAP: "To let the stock deal, {move}.",
    Aim.DEAL_KEEPING_COLUMN: "Deal: moving the {cards} onto the {card} would leave a gap to fill.",
    Aim.DEAL_KEEPING_SUITS_APART: "Deal: the {cards} would only pin the {card} under another suit.",
    Aim.DEAL_KEEPING_RUN: "Deal: moving the {cards} onto the {card} would split a run.",
    Aim.DEAL_AT_LAST: "Deal: no move turns a card or puts one in order.",
    Aim.DEAL_NOW: "To bring ten new cards into play, deal now.",
}


def sentence(view: View, move: Move, purpose: Purpose) -> str:
    """Return a sentence that gives the move's purpose and then says which cards to move."""
    return _SENTENCES[purpose.aim].format(
        cards=run_name(purpose.cards),
        card=run_name([purpose.card] if purpose.card else []),
        column=None if purpose.column is None else purpose.column + 1,
        move=None if move == DEAL else "first " * (purpose.moves > 1) + _instruction(view, move),
    )


def _instruction(view: View, move: Move) -> str:
    cards, target = run_name(view.face_up[move.source][-move.size :]), view.face_up[move.target]
    return f"move the {cards} onto the {run_name(target[-1:])}" if target else f"put the {cards} in the gap"


def run_name(run: Sequence[Card]) -> str:
    return format_run(run, _RANKS)
