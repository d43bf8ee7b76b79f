"""These sentences say why a move is suggested: first its purpose, and then the move."""

from collections.abc import Sequence

from solver.explain.purposes import Aim, format_run, purpose_in
from spider import DEAL, Card, Move, Position
from web.i18n import names
from web.i18n.catalogue import N_, Phrase, _, ngettext, pgettext, sentences
from web.worker.protocol import FoundHints, Suggestion

# {run} is what moves now, and {cards} and {card} what the purpose concerns. A run is named by its ends.
ONTO_A_CARD = {
    Aim.FINISH_RUN: N_("To finish the run {cards}, move the {run} from column {source} to {target}."),
    Aim.TURN_CARD: N_("To turn the card under the {cards}, move the {run} from column {source} to {target}."),
    Aim.EMPTY_COLUMN: N_(
        "To make a gap of column {column}, move the {run} from column {source} to {target}."
    ),
    Aim.JOIN_SUIT: N_("To join the {cards} to the {card}, move the {run} from column {source} to {target}."),
    Aim.PUT_IN_ORDER: N_(
        "To put the {cards} in order on the {card}, move the {run} from column {source} to {target}."
    ),
    Aim.TURN_AND_MAKE_PLACE: N_(
        "To turn a card and give the {cards} a place, move the {run} from column {source} to {target}."
    ),
    Aim.TURN_AND_JOIN: N_(
        "To turn a card and build {cards}, move the {run} from column {source} to {target}."
    ),
    Aim.TURN_NEAR_GAP: N_(
        "To dig out the column with fewest hidden cards, move the {run} from column {source} to {target}."
    ),
    Aim.LENGTHEN_RUN: N_("To make {cards} lift as one, move the {run} from column {source} to {target}."),
    Aim.UNCOVER: N_("To uncover the {card}, move the {run} from column {source} to {target}."),
}
INTO_A_GAP = {
    Aim.FINISH_RUN: N_("To finish the run {cards}, move the {run} from column {source} to the gap."),
    Aim.TURN_CARD: N_("To turn the card under the {cards}, move the {run} from column {source} to the gap."),
    Aim.EMPTY_COLUMN: N_("To make a gap of column {column}, move the {run} from column {source} to the gap."),
    Aim.JOIN_SUIT: N_("To join the {cards} to the {card}, move the {run} from column {source} to the gap."),
    Aim.PUT_IN_ORDER: N_(
        "To put the {cards} in order on the {card}, move the {run} from column {source} to the gap."
    ),
    Aim.TURN_AND_MAKE_PLACE: N_(
        "To turn a card and give the {cards} a place, move the {run} from column {source} to the gap."
    ),
    Aim.TURN_NEAR_GAP: N_(
        "To dig out the column with fewest hidden cards, move the {run} from column {source} to the gap."
    ),
    Aim.UNCOVER: N_("To uncover the {card}, move the {run} from column {source} to the gap."),
    Aim.FILL_GAP: N_("To let the stock deal, move the {run} from column {source} to the gap."),
}
DEALS = {
    Aim.DEAL_KEEPING_COLUMN: N_("Deal a row: moving the {cards} to the {card} would leave a gap to fill."),
    Aim.DEAL_KEEPING_SUITS_APART: N_("Deal a row: the {cards} would only pin the {card} under another suit."),
    Aim.DEAL_KEEPING_RUN: N_("Deal a row: moving the {cards} to the {card} would split a run."),
    Aim.DEAL_AT_LAST: N_("Deal a row: no move turns a card or puts one in order."),
    Aim.DEAL_NOW: N_("To bring ten new cards into play, deal a row now."),
}


def hint(position: Position, found: FoundHints) -> str:
    if found.suggestions:
        return suggested(position, found.suggestions[0])
    if position.is_won:
        return _("This game is won already.")
    if found.is_certain:
        return _("A dead end: no useful move remains, and the stock is spent.")
    return _("No useful move was found, and the stock is spent. There may still be one.")


def suggested(position: Position, suggestion: Suggestion, *, is_best: bool = True) -> str:
    move, (aim, cards, card, column, _moves) = suggestion
    named = {"cards": run_name(cards), "card": run_name([card] if card else []), "column": (column or 0) + 1}
    if move == DEAL:
        text = _(DEALS[aim]).format(**named)
    else:
        reasons = ONTO_A_CARD if position.columns[move.target].up else INTO_A_GAP
        run = run_name(position.columns[move.source].up[-move.size :])
        text = _(reasons[aim]).format(run=run, source=move.source + 1, target=move.target + 1, **named)
    return text if is_best else pgettext("the next best hint", "Or: {hint}").format(hint=text)


def winning_move(position: Position, line: list[Move]) -> str:
    why = suggested(position, Suggestion(line[0], purpose_in(position, line)))
    left = ngettext("{count:,} move to the win.", "{count:,} moves to the win.", len(line))
    return sentences([why, left.format(count=len(line))])


def run_name(cards: Sequence[Card]) -> str:
    """Name a run by its ends, with a word joiner so that the text never breaks at the dash."""
    return Phrase.of(lambda: format_run(cards, names.printed_ranks()).replace("–", "–\u2060"))
