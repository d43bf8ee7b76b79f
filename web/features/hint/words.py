"""These sentences suggest a move, and say what it achieves now or after some more moves."""

from collections.abc import Sequence

from solver.explain.aims import Aim, Purpose
from solver.explain.mentions import Mention, format_run
from solver.explain.purposes import purpose_in
from spider import DEAL, Card, Move, Position
from web.i18n import names
from web.i18n.catalogue import N_, Phrase, _, ngettext, pgettext, sentences
from web.table.words import dead_end
from web.worker.protocol import FoundHints, Suggestion

# Each of these follows the sentence that gives the move. A deal with no specific reason has none.
RESULTS = {
    Aim.FINISH_RUN: N_("That finishes the run {cards}."),
    Aim.TURN_CARD: N_("That turns over a card."),
    Aim.EMPTY_COLUMN: N_("That leaves column {column} empty."),
    Aim.TURN_AND_MAKE_PLACE: N_("That turns over a card, and the {upper} can follow."),
    Aim.TURN_AND_JOIN: N_("That turns over a card and makes the run {cards}."),
    Aim.TURN_NEAR_GAP: N_("That turns over a card where the fewest are face down."),
    Aim.LENGTHEN_RUN: N_("That makes the run {cards}."),
    Aim.UNCOVER: N_("That uncovers the {card} beneath."),
    Aim.FILL_GAP: N_("You cannot deal while a column is empty."),
    Aim.DEAL_KEEPING_COLUMN: N_("Moving the {upper} onto the {lower} would leave an empty column to fill."),
    Aim.DEAL_KEEPING_SUITS_APART: N_("Moving the {upper} onto the {lower} would mix two suits."),
    Aim.DEAL_KEEPING_RUN: N_("Moving the {upper} onto the {lower} would split a run."),
    Aim.DEAL_AT_LAST: N_("No single move turns over a card or puts one in order."),
}


def hint(position: Position, found: FoundHints) -> str:
    """Return the best suggestion, or say why there is none."""
    if found.suggestions:
        return suggested(position, found.suggestions[0])
    if position.is_won:
        return _("You have already won this game.")
    return dead_end(is_certain=found.is_certain)


def instruction(position: Position, move: Move) -> str:
    """Return the sentence that tells the player to make a move."""
    onto_card = _("Move the {run} from column {source} to column {target}.")
    into_gap = _("Move the {run} from column {source} to an empty column.")
    return _("Deal a row.") if move == DEAL else about_move(position, move, onto_card, into_gap)


def suggested(position: Position, suggestion: Suggestion, *, is_best: bool = True) -> str:
    """Return advice that says which cards to move, and what that achieves now or after some more moves."""
    move, purpose = suggestion
    if purpose.moves > 1:
        onto_card = _("First move the {run} from column {source} to column {target}.")
        into_gap = _("First move the {run} from column {source} to an empty column.")
        text = sentences([describe_goal(purpose), about_move(position, move, onto_card, into_gap)])
    else:
        text = sentences([instruction(position, move), describe_goal(purpose)])
    return text if is_best else pgettext("the next best hint", "Or: {hint}").format(hint=text)


def describe_goal(purpose: Purpose) -> str:
    """Say what a move achieves, now or after some more moves. A deal may have no such sentence."""
    named = {
        "cards": run_name(purpose.cards),
        "card": run_name([purpose.card] if purpose.card else []),
        "column": (purpose.column or 0) + 1,
        "upper": mention_name(purpose.upper),
        "lower": mention_name(purpose.lower),
    }
    if purpose.moves > 1:
        return _goal(purpose.aim, purpose.moves).format(count=purpose.moves, **named)
    return _(RESULTS[purpose.aim]).format(**named) if purpose.aim in RESULTS else ""


def describe_plan(position: Position, plan: Sequence[Move]) -> str:
    """Return advice for the first move of any plan."""
    return suggested(position, Suggestion(plan[0], purpose_in(position, plan)))


def winning_move(position: Position, line: Sequence[Move]) -> str:
    """Return advice for the first move of a win, and say how long the win is."""
    left = ngettext("You can win in {count:,} move.", "You can win in {count:,} moves.", len(line))
    return sentences([describe_plan(position, line), left.format(count=len(line))])


def about_move(position: Position, move: Move, onto_card: str, into_gap: str) -> str:
    """Fill in whichever of two sentences fits a move between columns."""
    run = run_name(position.columns[move.source].up[-move.size :])
    text = onto_card if position.columns[move.target].up else into_gap
    return text.format(run=run, source=move.source + 1, target=move.target + 1)


def mention_name(mention: Mention | None) -> str:
    """Name a card, with its column if another copy of it is face up."""
    name = run_name([mention.card] if mention else [])
    if not mention or mention.column is None:
        return name
    return _("{card} (column {column})").format(card=name, column=mention.column + 1)


def run_name(cards: Sequence[Card]) -> str:
    """Name a run by its ends, with a word joiner so that the text never breaks at the dash."""
    return Phrase.of(lambda: format_run(cards, names.printed_ranks()).replace("–", "–\u2060"))


def _goal(aim: Aim, count: int) -> str:
    match aim:
        case Aim.FINISH_RUN:
            return ngettext(
                "In {count} move, you can finish the run {cards}.",
                "In {count} moves, you can finish the run {cards}.",
                count,
            )
        case Aim.TURN_CARD:
            return ngettext(
                "In {count} move, you can turn over a card in column {column}.",
                "In {count} moves, you can turn over a card in column {column}.",
                count,
            )
        case Aim.EMPTY_COLUMN:
            return ngettext(
                "In {count} move, you can empty column {column}.",
                "In {count} moves, you can empty column {column}.",
                count,
            )
        case Aim.JOIN_SUIT:
            return ngettext(
                "In {count} move, the {upper} can join the {lower}.",
                "In {count} moves, the {upper} can join the {lower}.",
                count,
            )
        case Aim.PUT_IN_ORDER:
            return ngettext(
                "In {count} move, the {upper} can go on the {lower}.",
                "In {count} moves, the {upper} can go on the {lower}.",
                count,
            )
    raise ValueError(f"{aim} is not the aim of a later move")
