"""These sentences sum up a reviewed line: play against luck, the costliest move, and the turning point."""

from spider.review import Lapse, LossCause, Review
from web.features.review.reviewed_line import ReviewedLine
from web.features.review.words import moved_run
from web.i18n import names
from web.i18n.catalogue import N_, _, ngettext

_LOSS_CAUSES = {
    LossCause.BAD_LUCK: N_("This was bad luck: by all that you could see, your moves were sound."),
    LossCause.CARDS: N_("The cards cost you more than your play did."),
    LossCause.PLAY: N_("Your play cost you more than the cards did."),
    LossCause.NEITHER: N_("Neither your play nor the cards cost you much."),
}
_COSTLIEST = {
    Lapse.EARLY_DEAL: N_(
        "Your costliest move was {number}: dealing early took your chance from {before} to {after}."
    ),
    Lapse.GAP_SPENT: N_(
        "Your costliest move was {number}: the {run} into a gap took your chance from {before} to {after}."
    ),
    Lapse.SUIT_PASSED: N_(
        "Your costliest move was {number}: the {run} onto another suit took your chance from {before} to"
        " {after}."
    ),
}
_COSTLIEST_OTHER = N_(
    "Your costliest move was {number}: moving the {run} took your chance from {before} to {after}."
)


def summary(line: ReviewedLine, par: int) -> list[str]:
    if not line.is_evaluated:
        return [_("Going through your moves… You can look around meanwhile.")]
    if line.is_won:
        return [_against_par(line.length, par), _waste(line.review), _costliest(line)]
    return [_(_LOSS_CAUSES[line.review.loss_cause]), _costliest(line), _turning_point(line)]


def verdict_caption(line: ReviewedLine) -> str:
    """Return the short caption beneath the graph, which says what is known with every card seen."""
    won, _line, lost = point = line.review.turning_point
    if line.is_won:
        return _waste(line.review) if line.is_evaluated else ""
    if line.is_working and point.undecided(line.length):
        return _("With every card known: searching…")
    if won == line.length:
        return _("With every card known: winnable throughout")
    if won is not None and lost is not None:
        return _("With every card known: winnable at {won}, lost at {lost}").format(won=won, lost=lost)
    if lost is not None:
        return _("With every card known: lost at {lost}").format(lost=lost)
    if won is not None:
        return _("With every card known: winnable at {won}, then undecided").format(won=won)
    return _("With every card known: undecided")


def _against_par(moves: int, par: int) -> str:
    plain = ngettext("You won in {count:,} move.", "You won in {count:,} moves.", moves)
    compared = ngettext(
        "You won in {count:,} move, and par is {par}.", "You won in {count:,} moves, and par is {par}.", moves
    )
    return (compared if par else plain).format(count=moves, par=par)


def _waste(review: Review) -> str:
    if not (count := sum(step.wasted for step in review.steps)):
        return _("None of your moves was a detour.")
    text = ngettext("{count} move was a detour.", "{count} moves were detours.", count)
    return text.format(count=count)


def _costliest(line: ReviewedLine) -> str:
    review = line.review
    if number := review.costliest:
        step = review.marked[number]
        return _(_COSTLIEST.get(step.lapse or Lapse.PLAN_CLOSED, _COSTLIEST_OTHER)).format(
            number=number,
            run=moved_run(line.path[number - 1].position, step.move),
            before=names.percent(step.chance_before),
            after=names.percent(step.chance_before_luck),
        )
    if count := review.unjudged:
        return ngettext(
            "No move is marked, but for {count} move the chance was too slim to judge your play.",
            "No move is marked, but for {count} moves the chance was too slim to judge your play.",
            count,
        ).format(count=count)
    return _("No single move cost you as much as five points.")


def _turning_point(line: ReviewedLine) -> str:
    won, _line, lost = point = line.review.turning_point
    if line.is_working and point.undecided(line.length):
        return _("Looking for the last position that could be won…")
    if won == line.length:
        return _("The game could still be won from where you stopped.")
    if point.losing_move and line.review.is_bad_luck:
        text = _("Move {lost} lost the game, but only hidden cards could have told you so: that is bad luck.")
    elif point.losing_move:
        text = _("With every card known, the game could be won until move {lost} lost it.")
    elif won is not None and lost is not None:
        text = _(
            "The game could still be won at move {won}, and was lost by move {lost}; what lies between"
            " is undecided."
        )
    elif won is not None:
        text = _("The game could still be won at move {won}; what follows is undecided.")
    elif lost == 0:
        text = _("This position could not be won, by any play.")
    elif lost:
        text = _("The game was lost by move {lost}; whether it could ever be won is undecided.")
    else:
        text = _("Whether this game could be won is undecided.")
    return text.format(won=won, lost=lost)
