"""These sentences state a goal, and say why it can no longer be reached."""

from solver.explain.mentions import Spot
from solver.puzzles.goals import Cause, Failure, Goal, GoalKind
from spider import Position
from web.features.hint.words import run_name
from web.i18n.catalogue import N_, _, ngettext, sentences

_NOT_AT_ALL = {
    GoalKind.TURN: N_("No card can be turned over from here."),
    GoalKind.GAPS: N_("No column can be emptied from here."),
    GoalKind.RUN: N_("No run can be finished from here."),
}


def goal(value: Goal, start: Position) -> str:
    kind, gaps = value
    said = [_("Turn over a face-down card.")] if kind is GoalKind.TURN else []
    if kind is GoalKind.RUN:
        said.append(_("Finish a run from king to ace."))
    if kind is GoalKind.GAPS and gaps == len(start.gaps) + 1:
        said.append(_("Empty one more column.") if start.gaps else _("Empty a column."))
    elif gaps:
        text = ngettext("End with {count} empty column.", "End with {count} empty columns.", gaps)
        said.append(text.format(count=gaps))
    if kind is not GoalKind.TURN and start.face_down:
        said.append(_("Do not turn over a card on the way."))
    return sentences(said)


def shortest(moves: int) -> str:
    text = ngettext("It can be done in {count} move.", "It can be done in {count} moves.", moves)
    return text.format(count=moves)


def length(moves: int, fewest: int) -> str:
    """Compare the length of the player's solution with that of the shortest."""
    if moves == fewest:
        return _("There is no shorter way.") if moves > 1 else ""
    text = ngettext(
        "You took {count} move, and the shortest way takes {fewest}.",
        "You took {count} moves, and the shortest way takes {fewest}.",
        moves,
    )
    return text.format(count=moves, fewest=fewest)


def failure(wanted: Goal, found: Failure, position: Position) -> str:
    """Say why the move that led to this position put the goal out of reach."""

    def name(spot: Spot | None) -> str:
        return run_name([position.columns[spot.column].up[spot.row]] if spot else [])

    if found.cause is Cause.TURNED_CARD:
        return _turned_too_soon(wanted, len(position.gaps))
    if found.cause is Cause.GAP_LOST:
        text = _("The {run} can never leave column {column} again.")
    elif found.cause is Cause.CARD_STUCK and found.blocker:
        text = _("The {run} in column {column} has to move, but the {blocker} now covers it for good.")
    elif found.cause is Cause.CARD_STUCK:
        text = _("The {run} in column {column} has to move, but now it never can.")
    else:
        text = _("After that move, no way leads to the goal.")
    column = found.card.column + 1 if found.card else 0
    cause = text.format(run=name(found.card), column=column, blocker=name(found.blocker))
    return sentences([cause, _what_is_left(wanted.kind, found.most_gaps)])


def _turned_too_soon(wanted: Goal, gaps: int) -> str:
    if wanted.kind is not GoalKind.TURN:
        return _("That turned over a card before you had reached the goal.")
    if not gaps:
        return _("That turned over a card, but left no column empty.")
    text = ngettext(
        "That turned over a card, but left only {count} column empty.",
        "That turned over a card, but left only {count} columns empty.",
        gaps,
    )
    return text.format(count=gaps)


def _what_is_left(kind: GoalKind, most_gaps: int | None) -> str:
    """Say how near to the goal the player can still come."""
    if most_gaps is None or (kind is GoalKind.GAPS and not most_gaps):
        return _(_NOT_AT_ALL[kind])
    if not most_gaps:
        return _("From here you would end with no empty column.")
    text = ngettext(
        "From here you would end with at most {count} empty column.",
        "From here you would end with at most {count} empty columns.",
        most_gaps,
    )
    return text.format(count=most_gaps)
