"""These sentences describe one move in the analysis."""

from collections.abc import Sequence

from solver.explain.effects import Effect
from solver.explain.lapses import Fault
from solver.explain.outcomes import Comparison, Measure, outcome_of
from spider import DEAL, Move, Position
from spider.review import NEGLIGIBLE_COST, Lapse, Mark, Step, TurningPoint
from spider.verdict import Verdict
from web.features.hint.words import about_move, mention_name, run_name
from web.i18n import names
from web.i18n.catalogue import N_, _, ngettext, sentences

_MARKS = {Mark.INACCURACY: N_("Inaccuracy"), Mark.MISTAKE: N_("Mistake"), Mark.BLUNDER: N_("Blunder")}
LAPSES = {
    Lapse.EARLY_DEAL: N_("Dealing too early"),
    Lapse.GAP_SPENT: N_("Wasting an empty column"),
    Lapse.SUIT_PASSED: N_("Mixing suits"),
    Lapse.CARD_UNTURNED: N_("Missing a card to turn over"),
    Lapse.HASTY_TURN: N_("Turning over a card too soon"),
    Lapse.PLAN_CLOSED: N_("Blocking better moves"),
    Lapse.OTHER: N_("Missing a better move"),
}
MEASURES = {
    Measure.RUNS_FINISHED: N_("Runs finished"),
    Measure.CARDS_TURNED: N_("Cards turned over"),
    Measure.EMPTY_COLUMNS: N_("Empty columns"),
    Measure.CARDS_JOINED: N_("Cards joined in suit"),
}
_REASONS = {
    Lapse.GAP_SPENT: N_("It was better to leave that column empty, or to use it for other cards."),
    Lapse.SUIT_PASSED: N_("That mixed two suits, when the {upper} could have joined the {lower}."),
    Lapse.CARD_UNTURNED: N_("You missed the chance to turn over a card in column {better}."),
    Lapse.PLAN_CLOSED: N_("That move cannot be reversed, and it blocks the better moves."),
}
_VERDICTS = {
    Verdict.WON: N_("The solver, which can see the hidden cards, can win from here."),
    Verdict.LOST: N_("The solver, which can see the hidden cards, has proven that no moves win from here."),
    Verdict.UNKNOWN: N_("The solver has not found out whether this position can be won."),
}


def mark_name(mark: Mark) -> str:
    return _(_MARKS[mark])


def move_label(position: Position, move: Move) -> str:
    """Describe a move in a few words for a list of moves, with the column of any card that is ambiguous."""
    if move == DEAL:
        return _("Deal a row")
    effect = Effect.of(position, move)
    upper, lower = effect.mentions(position)
    run = run_name(effect.cards)
    if upper.column is not None:
        run = _("{card} (column {column})").format(card=run, column=upper.column + 1)
    text = _("{run} onto {card}") if lower else _("{run} to an empty column")
    return text.format(run=run, card=mention_name(lower))


def describe_move(position: Position, move: Move) -> str:
    if move == DEAL:
        return _("You dealt a row.")
    onto_card = _("You moved the {run} from column {source} to column {target}.")
    into_gap = _("You moved the {run} from column {source} to an empty column.")
    return about_move(position, move, onto_card, into_gap)


def describe_fault(position: Position, move: Move, fault: Fault) -> str:
    """Say what the player did in a marked move and, if a reason is known, what was wrong with it."""
    if move == DEAL:
        return _("You dealt a row while there was still a better move to make.")
    if fault.lapse is Lapse.OTHER:
        return describe_move(position, move)
    if fault.lapse is Lapse.HASTY_TURN:
        text = ngettext(
            "It was better to make {count} other move before turning over that card.",
            "It was better to make {count} other moves before turning over that card.",
            fault.moves_first,
        )
    elif fault.played_column is not None:
        text = _(
            "Your moves turned over a card in column {played}, but the one in column {better} was a better"
            " choice."
        )
    else:
        text = _(_REASONS[fault.lapse])
    reason = text.format(
        upper=mention_name(fault.upper),
        lower=mention_name(fault.lower),
        better=(fault.better_column or 0) + 1,
        played=(fault.played_column or 0) + 1,
        count=fault.moves_first,
    )
    return sentences([describe_move(position, move), reason])


def differences(comparison: Comparison) -> list[str]:
    """Say what each line achieves that the other does not, starting with the better line's gains."""
    leads = comparison.differences.items()
    gains = [_gain(measure, lead).format(count=lead) for measure, lead in leads if lead > 0]
    losses = [_loss(measure, -lead).format(count=-lead) for measure, lead in leads if lead < 0]
    return gains + losses


def achievement(position: Position, moves: Sequence[Move]) -> str:
    """Name the most important thing that some moves achieve, or return an empty string if there is none."""
    counts = outcome_of(position, moves).counts
    gains = [
        (counts[Measure.RUNS_FINISHED], _("You finished a run.")),
        (counts[Measure.EMPTY_COLUMNS] - len(position.gaps), _("You now have more empty columns.")),
        (counts[Measure.CARDS_TURNED], _("You turned over a card.")),
        (counts[Measure.CARDS_JOINED], _("More cards are now joined in suit.")),
    ]
    return next((text for gain, text in gains if gain > 0), "")


def cost(step: Step) -> str:
    """Say what a move without a mark did to the chance of winning."""
    if step.wasted:
        return _("This move was a detour: you could have reached the same position in fewer moves.")
    if not step.is_judged:
        return _("By now your chance of winning was too small to tell a good move from a bad one.")
    if step.points_lost:
        text = _("Judging by the cards that you could see, it lowered your chance from {before} to {after}.")
    else:
        text = _("Judging by the cards that you could see, it kept your chance at {after}.")
    return text.format(before=names.percent(step.chance_before), after=names.percent(step.chance_before_luck))


def luck(step: Step) -> str:
    """Say how the cards that a move revealed changed the chance, if they did."""
    if abs(step.luck) < NEGLIGIBLE_COST:
        return ""
    if step.move == DEAL:
        good = _("With the new row, your chance rose from {before} to {after}.")
        bad = _("With the new row, your chance fell from {before} to {after}.")
    else:
        good = _("With the card that you turned over, your chance rose from {before} to {after}.")
        bad = _("With the card that you turned over, your chance fell from {before} to {after}.")
    text = good if step.luck > 0 else bad
    return text.format(before=names.percent(step.chance_before_luck), after=names.percent(step.chance))


def verdict(point: TurningPoint, played: int) -> str:
    """Say what the solver knows about the position after `played` moves, and whether the next move lost."""
    if point.losing_move == played + 1:
        return _(
            "This move lost the game: the solver, which can see the hidden cards, can win before it but not"
            " after it."
        )
    return solver_verdict(point.verdict(played))


def solver_verdict(found: Verdict) -> str:
    return _(_VERDICTS[found])


def two_views() -> str:
    """Explain why a chance and the solver's answer can seem to disagree."""
    return _(
        "Your chance is how often someone who followed every hint would win from here, seeing"
        " only the cards that you can see. The solver also sees the hidden cards, so it can"
        " often win where the chance is low."
    )


def _gain(measure: Measure, count: int) -> str:
    match measure:
        case Measure.RUNS_FINISHED:
            return ngettext(
                "The better moves finish {count} more run.",
                "The better moves finish {count} more runs.",
                count,
            )
        case Measure.CARDS_TURNED:
            return ngettext(
                "The better moves turn over {count} more card.",
                "The better moves turn over {count} more cards.",
                count,
            )
        case Measure.EMPTY_COLUMNS:
            return ngettext(
                "The better moves leave {count} more column empty.",
                "The better moves leave {count} more columns empty.",
                count,
            )
        case Measure.CARDS_JOINED:
            return ngettext(
                "The better moves leave {count} more card joined in suit.",
                "The better moves leave {count} more cards joined in suit.",
                count,
            )


def _loss(measure: Measure, count: int) -> str:
    match measure:
        case Measure.RUNS_FINISHED:
            return ngettext(
                "Your moves finish {count} more run.", "Your moves finish {count} more runs.", count
            )
        case Measure.CARDS_TURNED:
            return ngettext(
                "Your moves turn over {count} more card.", "Your moves turn over {count} more cards.", count
            )
        case Measure.EMPTY_COLUMNS:
            return ngettext(
                "Your moves leave {count} more column empty.",
                "Your moves leave {count} more columns empty.",
                count,
            )
        case Measure.CARDS_JOINED:
            return ngettext(
                "Your moves leave {count} more card joined in suit.",
                "Your moves leave {count} more cards joined in suit.",
                count,
            )
