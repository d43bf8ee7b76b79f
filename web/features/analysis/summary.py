"""These sentences sum up a game: the commonest mistake, play against luck, and where it was lost."""

from spider.review import Habit, Lapse, LossCause, Review, commonest_lapse, percentage
from web.features.analysis.reviewed_line import ReviewedLine
from web.i18n import names
from web.i18n.catalogue import N_, NP_, _, ngettext, sentences

_LOSS_CAUSES = {
    LossCause.BAD_LUCK: N_("You were unlucky: judging by the cards that you could see, you played well."),
    LossCause.CARDS: N_("The cards went against you, and they cost you more than your moves did."),
    LossCause.PLAY: N_("Your moves cost you more than bad luck did."),
    LossCause.PLAY_DESPITE_LUCK: N_(
        "The cards were kind to you, so it was your moves that lowered your chance."
    ),
    LossCause.NEITHER: N_("Neither your moves nor bad luck cost you much."),
}
_LAPSES_IN_A_SENTENCE = {
    Lapse.EARLY_DEAL: NP_("your mistake was…", "dealing too early"),
    Lapse.GAP_SPENT: NP_("your mistake was…", "wasting an empty column"),
    Lapse.SUIT_PASSED: NP_("your mistake was…", "mixing suits"),
    Lapse.CARD_UNTURNED: NP_("your mistake was…", "missing a card to turn over"),
    Lapse.HASTY_TURN: NP_("your mistake was…", "turning over a card too soon"),
    Lapse.PLAN_CLOSED: NP_("your mistake was…", "blocking better moves"),
    Lapse.OTHER: NP_("your mistake was…", "missing a better move"),
}


def summary(line: ReviewedLine, par: int, *, is_known: bool = True, has_luck: bool = True) -> list[str]:
    """Return the three sentences that open the analysis. `par` is the length of the shortest known win."""
    if not line.is_evaluated:
        return [_("Going through your moves… You can look around while you wait.")]
    if line.is_won:
        return [main_mistake(line.review), _length_of_win(line.length, par), _detours(line.review)]
    return [
        main_mistake(line.review),
        _(_LOSS_CAUSES[line.review.loss_cause]) if has_luck else "",
        _turning_point(line) if is_known else "",
    ]


def lapse_in_a_sentence(lapse: Lapse) -> str:
    return _(_LAPSES_IN_A_SENTENCE[lapse])


def main_mistake(review: Review) -> str:
    """Name the commonest kind of mistake or, if none was repeated, the biggest mistake."""
    if (habit := commonest_lapse(review.steps)) and habit.times > 1:
        return describe_habit(habit)
    if number := review.costliest:
        step = review.marked[number]
        text = _(
            "Your biggest mistake was {kind} at move {number}, which took your chance of winning from"
            " {before} to {after}."
        )
        return text.format(
            kind=lapse_in_a_sentence(step.lapse or Lapse.OTHER),
            number=number,
            before=names.percent(step.chance_before),
            after=names.percent(step.chance_before_luck),
        )
    if count := review.unjudged:
        return ngettext(
            "No mistake was found, but for {count} move your chance was too small to judge your play.",
            "No mistake was found, but for {count} moves your chance was too small to judge your play.",
            count,
        ).format(count=count)
    return _("No mistake was found in your moves.")


def describe_habit(habit: Habit) -> str:
    """Name the commonest kind of mistake, and say how often it was made."""
    if habit.is_tied:
        text = ngettext(
            "One of your most common mistakes was {kind}, which happened {count:,} time.",
            "One of your most common mistakes was {kind}, which happened {count:,} times.",
            habit.times,
        )
    else:
        text = ngettext(
            "Your most common mistake was {kind}, which happened {count:,} time.",
            "Your most common mistake was {kind}, which happened {count:,} times.",
            habit.times,
        )
    return text.format(kind=lapse_in_a_sentence(habit.lapse), count=habit.times)


def play_and_luck(review: Review) -> str:
    """Say how the moves and the new cards took the chance from its first figure to its last."""
    first, last = review.start, review.chances[-1]
    # The luck is what remains, so that the rounded figures add up.
    cost = percentage(review.cost)
    luck = percentage(last) - percentage(first) + cost
    ends = _("Your chance of winning began at {before} and ended at {after}.")
    play = ngettext(
        "Along the way, your moves took away {count} percentage point.",
        "Along the way, your moves took away {count} percentage points.",
        cost,
    )
    good = ngettext("Good luck added {count} point.", "Good luck added {count} points.", abs(luck))
    bad = ngettext("Bad luck took away {count} point.", "Bad luck took away {count} points.", abs(luck))
    return sentences(
        [
            ends.format(before=names.percent(first), after=names.percent(last)),
            play.format(count=cost) if cost else "",
            (good if luck > 0 else bad).format(count=abs(luck)) if luck else "",
        ]
    )


def verdict_caption(line: ReviewedLine) -> str:
    """Return the short caption beneath the graph, which says what the solver has found."""
    won, _line, lost = point = line.review.turning_point
    if line.is_won:
        return _detours(line.review) if line.is_evaluated else ""
    if line.is_working and point.undecided(line.length):
        text = _("Seeing the hidden cards: still searching…")
    elif won == line.length:
        text = _("Seeing the hidden cards: it can still be won")
    elif lost == 0:
        text = _("Seeing the hidden cards: lost from the start")
    elif point.losing_move:
        text = _("Seeing the hidden cards: lost at move {lost}")
    elif won is not None and lost:
        text = _("Seeing the hidden cards: lost between moves {first} and {lost}")
    elif lost:
        text = _("Seeing the hidden cards: lost at move {lost} or earlier")
    elif won:
        text = _("Seeing the hidden cards: winnable after move {won}")
    else:
        text = _("Seeing the hidden cards: not decided")
    return text.format(won=won, first=(won or 0) + 1, lost=lost)


def _length_of_win(moves: int, par: int) -> str:
    plain = ngettext("You won in {count:,} move.", "You won in {count:,} moves.", moves)
    compared = ngettext(
        "You won in {count:,} move, and the shortest known win takes {par}.",
        "You won in {count:,} moves, and the shortest known win takes {par}.",
        moves,
    )
    return (compared if 0 < par <= moves else plain).format(count=moves, par=par)


def _detours(review: Review) -> str:
    if not (count := sum(step.wasted for step in review.steps)):
        return _("None of your moves was a detour.")
    text = ngettext(
        "You could have saved {count} move that was a detour.",
        "You could have saved {count} moves that were detours.",
        count,
    )
    return text.format(count=count)


def _turning_point(line: ReviewedLine) -> str:
    won, _line, lost = point = line.review.turning_point
    if line.is_working and point.undecided(line.length):
        text = _("Looking for the last position that could be won…")
    elif won == line.length:
        text = _("The solver, which can see the hidden cards, can still win from where you stopped.")
    elif point.losing_move and line.review.is_bad_luck:
        text = _(
            "The solver, which can see the hidden cards, found that move {lost} lost the game, although it"
            " looked like a good move."
        )
    elif point.losing_move:
        text = _("The solver, which can see the hidden cards, found that move {lost} lost the game.")
    elif lost == 0:
        text = _("The solver, which can see the hidden cards, has proven that this game could never be won.")
    elif won is not None and lost:
        text = _(
            "The solver, which can see the hidden cards, found that the game was lost somewhere from move"
            " {first} to move {lost}."
        )
    elif lost:
        text = _(
            "The solver, which can see the hidden cards, found that the game was lost at move"
            " {lost} or earlier."
        )
    elif won is not None:
        text = _(
            "The solver, which can see the hidden cards, can win before move {first}, but it has no answer"
            " after that."
        )
    else:
        text = _("The solver has not found out whether this game could be won.")
    return text.format(first=(won or 0) + 1, lost=lost)
