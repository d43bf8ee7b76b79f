"""This module implements the `review` command, which explains why a line of moves lost."""

import argparse
import math
import textwrap
import time
from collections.abc import Iterator

from solver.cli.arguments import Commands, add_json, option, parse_seconds
from solver.cli.games import add_games, chosen_games
from solver.cli.output import TEXT_WIDTH, counted, line_as_text, print_json
from solver.effort import run_out
from solver.review.chances import evaluate_moves
from solver.review.turning import find_turning_point
from spider import History, Unreadable, format_moves
from spider.review import Lapse, LossCause, Mark, Review, Step, TurningPoint

DEFAULT_SECONDS = 10.0
GRAPH_ROWS = 5

_LOSS_CAUSES = {
    LossCause.BAD_LUCK: "This was bad luck: by all that could be seen, the moves were sound",
    LossCause.CARDS: "The cards cost more than the play did",
    LossCause.PLAY: "The play cost more than the cards did",
    LossCause.NEITHER: "Neither the play nor the cards cost much",
}
_LAPSES = {
    Lapse.EARLY_DEAL: "an early deal",
    Lapse.GAP_SPENT: "a gap spent",
    Lapse.SUIT_PASSED: "a suit passed over",
    Lapse.CARD_UNTURNED: "a card left unturned",
    Lapse.HASTY_TURN: "a card turned too soon",
    Lapse.PLAN_CLOSED: "a better plan closed off",
}
_MARK_SYMBOLS = {None: "-", Mark.INACCURACY: "i", Mark.MISTAKE: "m", Mark.BLUNDER: "B"}


def register(commands: Commands) -> None:
    """Add the `review` command to the parser."""
    summary = "tell play from luck in a line of moves, and find where it lost the game"
    parser = commands.add_parser("review", help=summary, description=summary)
    add_games(parser, unknown_cards=True, moves_are="the moves to review, after any in the file")
    parser.add_argument(
        "--seconds",
        type=option(parse_seconds),
        default=DEFAULT_SECONDS,
        metavar="S",
        help=f"processor time for the turning point (default: {DEFAULT_SECONDS:g})",
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """Review the moves in each chosen game, and print the results."""
    games = list(chosen_games(arguments).with_moves())
    if not all(file.moves for _, file in games):
        raise Unreadable("review needs the moves that were played: a game file, or --moves 3-7,1-2x3,deal")
    for game, file in games:
        history = History(game.position, file.moves)
        review = run_out(evaluate_moves(history))
        if file.start.is_known:
            review = review._replace(turning_point=_find_turning_point_within(arguments.seconds, history))
        if arguments.json:
            won, line, lost = review.turning_point
            steps = list(map(_step_as_json, review.steps))
            print_json(
                game,
                start=review.start,
                last_winnable=won,
                line=[*map(str, line)],
                first_lost=lost,
                steps=steps,
            )
        else:
            summary = textwrap.fill(" ".join(_summary(review, won=history.position.is_won)), TEXT_WIDTH)
            print(game.title, summary, "", *_graph(review), *_details(review), sep="\n", flush=True)
    return 0


def _find_turning_point_within(seconds: float, history: History) -> TurningPoint:
    deadline, point = time.process_time() + seconds, TurningPoint()
    for point, _examined in find_turning_point(history, TurningPoint(), None):  # noqa: B007
        if time.process_time() >= deadline:
            break
    return point


def _step_as_json(step: Step) -> dict[str, object]:
    figures = {"move": str(step.move), "cost": step.cost, "luck": step.luck, "chance": step.chance}
    return figures | {"mark": step.mark, "better": [*map(str, step.better)], "lapse": step.lapse}


def _summary(review: Review, *, won: bool) -> Iterator[str]:
    """Yield the sentences that sum up the review."""
    totals = f"(play {-review.cost * 100:+z.0f} points, luck {review.luck * 100:+z.0f})."
    wasted = sum(step.wasted for step in review.steps)
    outcome = f"Won in {counted(len(review.steps), 'move')}, with {wasted} wasted"
    yield f"{outcome if won else _LOSS_CAUSES[review.loss_cause]} {totals}"
    if number := review.costliest:
        step = review.marked[number]
        yield f"The costliest move, {number}, took the chance from {_drop(step)}."
    elif review.unjudged:
        yield f"For {counted(review.unjudged, 'move')} the chance was too slim to judge the play."
    if not won:
        yield _describe_turning_point(review)


def _drop(step: Step) -> str:
    return f"{step.chance_before:.0%} to {step.chance_before_luck:.0%}"


def _describe_turning_point(review: Review) -> str:
    won, _line, lost = point = review.turning_point
    if point.losing_move:
        excuse = ", which only hidden cards could have told" if review.is_bad_luck else ""
        return f"With every card known, move {lost} lost the game{excuse}."
    facts = [f"could still be won after move {won}"] * (won is not None)
    facts += [f"was lost after move {lost}"] * (lost is not None)
    if not facts:
        return "Whether the game could be won is undecided."
    rest = "; the rest is undecided" if point.undecided(len(review.steps)) else ""
    return f"With every card known, the game {' and '.join(facts)}{rest}."


def _graph(review: Review) -> Iterator[str]:
    """Yield an ASCII graph. Each column shows the chance before some moves, and their worst mark."""
    stride = math.ceil(len(review.steps) / (TEXT_WIDTH - 10))
    groups = [review.steps[first : first + stride] for first in range(0, len(review.steps), stride)]
    chances = [*(group[0].chance_before for group in groups), review.chances[-1]]
    levels = [round(chance * GRAPH_ROWS * 2) for chance in chances]
    for row in reversed(range(GRAPH_ROWS)):
        cells = (" .#"[min(max(level - 2 * row, 0), 2)] for level in levels)
        yield f"{(row + 1) / GRAPH_ROWS:>5.0%} |{''.join(cells)}".rstrip()
    worst = (max(group, key=lambda step: step.cost if step.mark else 0) for group in groups)
    yield f"      +{''.join(_MARK_SYMBOLS[step.mark] for step in worst)}- {len(review.steps)}"


def _details(review: Review) -> Iterator[str]:
    """Yield the text for each marked move, and then a win from the last winnable position."""
    for number, step in review.marked.items():
        lapse = _LAPSES[step.lapse or Lapse.PLAN_CLOSED]
        yield f"{number:>5}  {step.move}: {step.mark}, {_drop(step)}, {lapse}"
        yield f"       better: {format_moves(step.better)}"
    won, line, _lost = review.turning_point
    if line:
        yield f"\nA win from move {won}:\n{line_as_text(line)}"
