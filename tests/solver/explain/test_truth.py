"""These tests check every sentence about a move against the rules, in the games of a casual player."""

import re

import pytest

from solver.cli.sentences import fault_sentence, sentence
from solver.explain.lapses import fault_in
from solver.explain.outcomes import Measure, compare
from solver.explain.purposes import purpose_in
from solver.fair import Reason, view_of
from solver.fair.reasons import reason_for
from solver.review import review
from solver.review.waste import wasted_moves, without_detours
from spider import DEAL, History, deal, parse_moves, replay
from spider.review import Lapse, Mark, Review, Step, commonest_lapse
from tests.solver.explain.sentence_checks import Line, verify
from tools.testing.casual import casual_game
from tools.testing.sample_games import proof
from web.features.analysis import summary, words
from web.features.hint.words import describe_plan
from web.i18n import names

PHONE = 121  # characters in the longest advice, which names two ambiguous cards
SWEEP = [
    (suits, number) for suits, games in ((1, 60), (2, 120), (4, 120)) for number in range(101, 101 + games)
]


def check_advice(position, plan):
    """Check the page's advice for each move of a plan, which the command line must repeat word for word."""
    for index, move in enumerate(plan):
        rest, view = plan[index:], view_of(position)
        text = describe_plan(position, rest).replace("\u2060", "")
        verify(text, position, rest)
        assert (
            text == sentence(view, move, purpose_in(view.arranged(view.unseen), rest)) and len(text) <= PHONE
        )
        check_reason(reason_for(view, tuple(rest)), Line(position, rest))
        position = position.play(move)


def check_reason(reason, line):
    steps = [Line(before, [move]) for before, move in zip(line.positions, line.moves, strict=False)]
    first, later = steps[:1], steps[1:]

    def lengthens(step):
        return step.end.columns[step.moves[0].target].run > step.start.columns[step.moves[0].source].run

    def orders(step):
        source, _, size = step.moves[0]
        up = step.start.columns[source].up
        return step.landing(0)[1] and not up[-size].fits_on(up[-size - 1])

    for now, soon, test in (
        (Reason.FINISHES_RUN, Reason.PREPARES_RUN, lambda step: step.counts()[0]),
        (Reason.TURNS_CARD, Reason.PREPARES_TURN, Line.turned),
        (Reason.EMPTIES_COLUMN, Reason.PREPARES_EMPTY, lambda step: step.moves[0].source in step.end.gaps),
        (Reason.BUILDS_SUIT, Reason.PREPARES_SUIT, lengthens),
        (Reason.ORDERS_CARDS, None, orders),
        (Reason.FILLS_GAP, None, lambda step: line.deals and step.moves[0].target in step.start.gaps),
    ):
        assert reason not in (now, soon) or any(map(test, first if reason is now else later))
    assert (reason is Reason.DEALS) == (not steps) and (reason is not Reason.PREPARES_DEAL or line.deals)


def check_mark(position, played, better):
    """Check all that is said of a move beside a better plan, and return the sentence about its fault."""
    fault, comparison = fault_in(position, played, better), compare(position, played, better)
    text = words.describe_fault(position, played[0], fault).replace("\u2060", "")
    verify(" ".join([text, *words.differences(comparison)]), position, played, better)
    assert text == fault_sentence(view_of(position), played[0], fault)
    for outcome, line in zip(comparison, (Line(position, played), Line(position, better)), strict=True):
        assert tuple(outcome.counts[measure] for measure in Measure) == line.counts()
        assert outcome.moves == (*line.moves, *[DEAL] * line.deals)
    check_advice(position, better)
    return text


def figures(text):
    text = text.replace(">99%", "100%").replace("<1%", "0%")
    return [int(figure) for figure in re.findall(r"(\d+)(?:%| p)", text)]


def check_game(suits, number):
    history = History(deal(suits, number), casual_game(suits, number))
    found = review(history.positions[0], history.moves, effort=0)
    for index, step in enumerate(found.steps):
        position, played = history.positions[index], history.moves[index:]
        verify(words.describe_move(position, step.move), position, played)
        check_label(words.move_label(position, step.move), Line(position, played[:1]))
        [before], [after] = (
            figures(names.percent(each)) for each in (step.chance_before, step.chance_before_luck)
        )
        assert step.mark == [None, *Mark][min((before - after) // 5, 3)]
        if step.mark:
            check_mark(position, played, step.better)
            assert step.lapse is fault_in(position, played, step.better).lapse
        elif not step.wasted and before >= 5:
            assert figures(words.cost(step)) == list(dict.fromkeys([before, after]))
        if text := words.luck(step):
            old, new = figures(text)
            assert old != new and ("rose" in text) == (new > old) and ("row" in text) == (step.move == DEAL)
    check_summary(found)
    if history.position.is_won:
        shorter = [move for _, move in without_detours(history)]
        assert replay(history.positions[0], shorter).is_won
        assert len(shorter) == len(history.moves) - len(wasted_moves(history))
    return found


def check_label(label, line):
    named = re.fullmatch(r"(\S+?[♠♥♦♣])\S*( \(column \d+\))? (?:onto (.*)|to an empty column)", label)
    if line.moves:
        moved, onto = line.landing(0)
        assert moved in line.labels(named[1] + (named[2] or ""))
        assert onto in (line.labels(named[3]) if named[3] else [None])


def check_summary(found):
    lapses = [step.lapse for step in found.marked.values() if step.lapse is not Lapse.OTHER]
    times, lead = max(map(lapses.count, lapses), default=0), summary.main_mistake(found)
    if times > 1:
        kinds = {words.LAPSES[lapse].lower() for lapse in lapses if lapses.count(lapse) == times}
        kind = re.search(rf"was (.*), which happened {times} times", lead)[1]
        assert kind in kinds and lead.startswith("One of") == (len(kinds) > 1)
    elif found.marked:
        before, after = figures(lead)
        assert before - after == max(step.points_lost for step in found.marked.values())
    else:
        assert lead.startswith("No mistake")
    first, last, *changes = figures(text := summary.play_and_luck(found))
    signs = [1 if verb == "added" else -1 for verb in re.findall("added|took away", text)]
    assert first + sum(sign * change for sign, change in zip(signs, changes, strict=True)) == last


@pytest.mark.parametrize(
    ("suits", "number"), [(4, 22), (4, 3), *(pytest.param(*game, marks=pytest.mark.slow) for game in SWEEP)]
)
def test_all_that_is_said_of_a_casual_game_is_true(suits, number):
    assert check_game(suits, number).steps


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_advice_along_a_win_is_true(suits):
    check_advice(deal(suits, 5), proof(suits, 5))


def casual_position(suits, number, move):
    moves = casual_game(suits, number)
    return replay(deal(suits, number), moves[: move - 1]), moves[move - 1 :]


def test_a_plan_that_can_still_be_played_is_not_called_blocked_and_its_finished_run_is_named():
    position, played = casual_position(2, 3, 39)
    better = parse_moves("1-9x4 9-3x3 8-3x7")
    assert check_mark(position, played, better) == "You moved the 2♥ from column 7 to column 5."
    assert describe_plan(position, better).startswith("In 3 moves, you can finish the run K♥–\u2060A♥. First")


@pytest.mark.parametrize(
    ("number", "move", "better", "fault", "advice"),
    [
        (
            22,
            28,
            "10-2 10-7 10-3 1-7 10-9 1-10 3-1 1-9x3",
            "You moved the 10♣ from column 1 to column 2.",
            "In 2 moves, the J♦ can go on the Q♣ (column 7). First move the 10♣ from column 10 to column 2.",
        ),
        (
            3,
            33,
            "6-4 6-7 6-5 3-1x2 3-4 10-4 6-3x3 6-10",
            "You moved the 2♦ from column 8 to column 5.",
            "In 3 moves, the 2♦ (column 6) can join the 3♦. First move the 6♠ from column 6 to column 4.",
        ),
    ],
)
def test_two_copies_of_a_card_are_told_apart(number, move, better, fault, advice):
    position, played = casual_position(4, number, move)
    assert check_mark(position, played, parse_moves(better)).startswith(fault)
    assert describe_plan(position, parse_moves(better)) == advice


@pytest.mark.parametrize(
    ("before", "after", "shown", "mark"),
    [
        (0.484, 0.376, "48% 38%", Mark.MISTAKE),
        (0.1862, 0.0889, "19% 9%", Mark.MISTAKE),
        (0.5049, 0.3551, "50% 36%", Mark.MISTAKE),
        (0.065, 0.015, "7% 2%", Mark.INACCURACY),
        (0.0451, 0.0049, "5% <1%", Mark.INACCURACY),
        (0.995, 0.95, ">99% 95%", Mark.INACCURACY),
        (0.9949, 0.005, "99% 1%", Mark.BLUNDER),
        (1, 0, "100% 0%", Mark.BLUNDER),
    ],
)
def test_a_mark_agrees_with_the_figures_shown(before, after, shown, mark):
    step = Step(DEAL, round(before - after, 4), 0, after, (DEAL,))
    assert (f"{names.percent(before)} {names.percent(after)}", step.mark) == (shown, mark) and step.is_judged


def test_the_summary_leads_with_the_commonest_named_mistake():
    def reviewed(*lapses):
        return Review(0.5, tuple(Step(DEAL, 0.1, 0.1, 0.5, (DEAL,), lapse) for lapse in lapses))

    early, mixed, other = Lapse.EARLY_DEAL, Lapse.SUIT_PASSED, Lapse.OTHER
    assert summary.main_mistake(reviewed(mixed, early, early, other, other, other)) == (
        "Your most common mistake was dealing too early, which happened 2 times."
    )
    assert summary.main_mistake(reviewed(mixed, mixed, early, early)).startswith("One of your most common")
    assert summary.main_mistake(reviewed(other)).startswith("Your biggest mistake was missing a better move")
    assert commonest_lapse(reviewed(other).steps) is None


@pytest.mark.parametrize(
    "false",
    [
        "In 3 moves, the 2♦ can join the 3♦.",
        "In 2 moves, the 2♦ (column 6) can join the 3♦.",
        "In 3 moves, the 2♦ (column 8) can join the 3♦.",
        "That turns over a card.",
        "That is a fine move.",
    ],
)
def test_the_checks_refuse_a_sentence_that_is_false_ambiguous_or_unknown(false):
    with pytest.raises(AssertionError):
        verify(false, casual_position(4, 3, 33)[0], parse_moves("6-4 6-7 6-5"))


def test_a_win_rate_is_100_or_0_per_cent_only_if_every_game_was_won_or_lost():
    assert [names.win_rate(won, 300) for won in (0, 1, 299, 300)] == ["0%", "<1%", ">99%", "100%"]
