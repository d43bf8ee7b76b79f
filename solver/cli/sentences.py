"""This module writes advice and the reason for a mark in English, as the page does in every language."""

from collections.abc import Sequence

from solver.explain.aims import Aim, Purpose
from solver.explain.lapses import Fault
from solver.explain.mentions import Mention, format_run
from solver.fair.engine.view import View
from spider import DEAL, Card, Move
from spider.review import Lapse

_RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]

_RESULTS = {
    Aim.FINISH_RUN: "That finishes the run {cards}.",
    Aim.TURN_CARD: "That turns over a card.",
    Aim.EMPTY_COLUMN: "That leaves column {column} empty.",
    Aim.TURN_AND_MAKE_PLACE: "That turns over a card, and the {upper} can follow.",
    Aim.TURN_AND_JOIN: "That turns over a card and makes the run {cards}.",
    Aim.TURN_NEAR_GAP: "That turns over a card where the fewest are face down.",
    Aim.LENGTHEN_RUN: "That makes the run {cards}.",
    Aim.UNCOVER: "That uncovers the {card} beneath.",
    Aim.FILL_GAP: "You cannot deal while a column is empty.",
    Aim.DEAL_KEEPING_COLUMN: "Moving the {upper} onto the {lower} would leave an empty column to fill.",
    Aim.DEAL_KEEPING_SUITS_APART: "Moving the {upper} onto the {lower} would mix two suits.",
    Aim.DEAL_KEEPING_RUN: "Moving the {upper} onto the {lower} would split a run.",
    Aim.DEAL_AT_LAST: "No single move turns over a card or puts one in order.",
}
_GOALS = {
    Aim.FINISH_RUN: "In {count} moves, you can finish the run {cards}.",
    Aim.TURN_CARD: "In {count} moves, you can turn over a card in column {column}.",
    Aim.EMPTY_COLUMN: "In {count} moves, you can empty column {column}.",
    Aim.JOIN_SUIT: "In {count} moves, the {upper} can join the {lower}.",
    Aim.PUT_IN_ORDER: "In {count} moves, the {upper} can go on the {lower}.",
}
_FAULTS = {
    Lapse.EARLY_DEAL: "You dealt a row while there was still a better move to make.",
    Lapse.GAP_SPENT: "It was better to leave that column empty, or to use it for other cards.",
    Lapse.SUIT_PASSED: "That mixed two suits, when the {upper} could have joined the {lower}.",
    Lapse.CARD_UNTURNED: "You missed the chance to turn over a card in column {better}.",
    Lapse.HASTY_TURN: "It was better to make {moves} before turning over that card.",
    Lapse.PLAN_CLOSED: "That move cannot be reversed, and it blocks the better moves.",
    Lapse.OTHER: "",
}
_OTHER_CARD = (
    "Your moves turned over a card in column {played}, but the one in column {better} was a better choice."
)


def sentence(view: View, move: Move, purpose: Purpose) -> str:
    """Return advice that says which cards to move, and what that achieves now or after some more moves."""
    named = {
        "cards": run_name(purpose.cards),
        "card": run_name([purpose.card] if purpose.card else []),
        "column": (purpose.column or 0) + 1,
        "upper": _mention(purpose.upper),
        "lower": _mention(purpose.lower),
    }
    if purpose.moves > 1:
        goal = _GOALS[purpose.aim].format(count=purpose.moves, **named)
        return f"{goal} First move {_cards_and_columns(view, move)}."
    instruction = "Deal a row." if move == DEAL else f"Move {_cards_and_columns(view, move)}."
    return f"{instruction} {_RESULTS.get(purpose.aim, '').format(**named)}".rstrip()


def fault_sentence(view: View, move: Move, fault: Fault) -> str:
    """Return what the player did in a marked move and, if a reason is known, what was wrong with it."""
    turned_another = fault.lapse is Lapse.CARD_UNTURNED and fault.played_column is not None
    reason = (_OTHER_CARD if turned_another else _FAULTS[fault.lapse]).format(
        upper=_mention(fault.upper),
        lower=_mention(fault.lower),
        better=(fault.better_column or 0) + 1,
        played=(fault.played_column or 0) + 1,
        moves=f"{fault.moves_first} other move{'s' * (fault.moves_first != 1)}",
    )
    return reason if move == DEAL else f"You moved {_cards_and_columns(view, move)}. {reason}".rstrip()


def run_name(run: Sequence[Card]) -> str:
    return format_run(run, _RANKS)


def _cards_and_columns(view: View, move: Move) -> str:
    target = f"column {move.target + 1}" if view.face_up[move.target] else "an empty column"
    return (
        f"the {run_name(view.face_up[move.source][-move.size :])} from column {move.source + 1} to {target}"
    )


def _mention(mention: Mention | None) -> str:
    if not mention:
        return ""
    return run_name([mention.card]) + ("" if mention.column is None else f" (column {mention.column + 1})")
