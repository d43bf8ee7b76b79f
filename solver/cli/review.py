"""This module implements the `review` command, which explains why a line of moves lost."""

import argparse
import math
import textwrap
import time
from collections.abc import Iterator

from solver.cli.arguments import Commands, add_json, option, parse_seconds
from solver.cli.games import add_games, chosen_games
from solver.cli.output import TEXT_WIDTH, counted, line_as_text, print_json
from solver.cli.sentences import fault_sentence
from solver.effort import run_out
from solver.explain.lapses import fault_in
from solver.explain.outcomes import Measure, compare
from solver.fair import view_of
from solver.review.chances import evaluate_moves
from solver.review.turning import find_turning_point
from spider import History, Unreadable
from spider.review import Lapse, LossCause, Mark, Review, Step, TurningPoint, commonest_lapse, format_percent

DEFAULT_SECONDS = 10.0
GRAPH_ROWS = 5

_LOSS_CAUSES = {
    LossCause.BAD_LUCK: "You were unlucky: judging by the cards that you could see, you played well.",
    LossCause.CARDS: "The cards went against you, and they cost you more than your moves did.",
    LossCause.PLAY: "Your moves cost you more than bad luck did.",
    LossCause.PLAY_DESPITE_LUCK: "The cards were kind to you, so it was your moves that lowered your chance.",
    LossCause.NEITHER: "Neither your moves nor bad luck cost you much.",
}
_LAPSES = {
    Lapse.EARLY_DEAL: "dealing too early",
    Lapse.GAP_SPENT: "wasting an empty column",
    Lapse.SUIT_PASSED: "mixing suits",
    Lapse.CARD_UNTURNED: "missing a card to turn over",
    Lapse.HASTY_TURN: "turning over a card too soon",
    Lapse.PLAN_CLOSED: "blocking better moves",
    Lapse.OTHER: "missing a better move",
}
_MEASURES = {
    Measure.RUNS_FINISHED: "runs finished",
    Measure.CARDS_TURNED: "cards turned over",
    Measure.EMPTY_COLUMNS: "empty columns",
    Measure.CARDS_JOINED: "cards joined in suit",
}
_SOLVER = "The solver, which can see the hidden cards,"
_CHANCE = "The graph shows your chance of winning, judged only by the cards that you could see."
_MARK_SYMBOLS = {None: "-", Mark.INACCURACY: "i", Mark.MISTAKE: "m", Mark.BLUNDER: "B"}


def register(commands: Commands) -> None:
    """Add the `review` command to the parser."""
    summary = "analyse a game: its mistakes, its luck, and where it was lost"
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
            said = " ".join(_summary(review, won=history.position.is_won, is_known=file.start.is_known))
            summary, caption = (
                textwrap.fill(text, TEXT_WIDTH) for text in (f"{said} {game.rules_note}", _CHANCE)
            )
            parts = game.title, summary, "", caption, *_graph(review), *_details(review, history)
            print(*parts, sep="\n", flush=True)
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


def _summary(review: Review, *, won: bool, is_known: bool) -> Iterator[str]:
    """Yield the sentences that sum up the review."""
    yield _main_mistake(review)
    if won:
        wasted = sum(step.wasted for step in review.steps)
        moves, detours = counted(len(review.steps), "move"), counted(wasted, "move")
        yield f"You won in {moves}, with {detours} spent on detours."
    else:
        yield _LOSS_CAUSES[review.loss_cause]
        if is_known:
            yield _describe_turning_point(review)


def _main_mistake(review: Review) -> str:
    if (habit := commonest_lapse(review.steps)) and habit.times > 1:
        subject = "One of your most common mistakes" if habit.is_tied else "Your most common mistake"
        return f"{subject} was {_LAPSES[habit.lapse]}, which happened {habit.times} times."
    if number := review.costliest:
        step = review.marked[number]
        return (
            f"Your biggest mistake was {_LAPSES[step.lapse or Lapse.OTHER]} at move {number}, which took your"
            f" chance of winning from {_drop(step)}."
        )
    if review.unjudged:
        moves = counted(review.unjudged, "move")
        return f"No mistake was found, but for {moves} your chance was too small to judge your play."
    return "No mistake was found in your moves."


def _drop(step: Step) -> str:
    return f"{format_percent(step.chance_before)} to {format_percent(step.chance_before_luck)}"


def _describe_turning_point(review: Review) -> str:
    won, _line, lost = point = review.turning_point
    if won == len(review.steps):
        return f"{_SOLVER} can still win from where you stopped."
    if point.losing_move:
        excuse = ", although it looked like a good move" if review.is_bad_luck else ""
        return f"{_SOLVER} found that move {lost} lost the game{excuse}."
    if lost == 0:
        return "Even the solver, which can see the hidden cards, cannot win this game from the start."
    if lost:
        when = f"by move {lost}" if won is None else f"somewhere from move {won + 1} to move {lost}"
        return f"{_SOLVER} found that the game was lost {when}."
    if won is not None:
        return f"{_SOLVER} can win before move {won + 1}, but it has no answer after that."
    return "The solver has not found out whether this game could be won."


def _graph(review: Review) -> Iterator[str]:
    """Yield an ASCII graph. Each column shows the chance before some moves, and their worst mark."""
    stride = math.ceil(len(review.steps) / (TEXT_WIDTH - 10))
    groups = [review.steps[first : first + stride] for first in range(0, len(review.steps), stride)]
    chances = [*(group[0].chance_before for group in groups), review.chances[-1]]
    levels = [round(chance * GRAPH_ROWS * 2) for chance in chances]
    for row in reversed(range(GRAPH_ROWS)):
        cells = (" .#"[min(max(level - 2 * row, 0), 2)] for level in levels)
        yield f"{(row + 1) / GRAPH_ROWS:>5.0%} |{''.join(cells)}".rstrip()
    worst = (max(group, key=lambda step: step.points_lost if step.mark else 0) for group in groups)
    yield f"      +{''.join(_MARK_SYMBOLS[step.mark] for step in worst)}- {len(review.steps)}"


def _details(review: Review, history: History) -> Iterator[str]:
    """Yield the text for each marked move, and then a win from the last winnable position."""
    wrapper = textwrap.TextWrapper(TEXT_WIDTH, "  ", "  ", break_on_hyphens=False)
    for number, step in review.marked.items():
        position, played = history.positions[number - 1], history.moves[number - 1 :]
        said = fault_sentence(view_of(position), step.move, fault_in(position, played, step.better))
        if number == review.turning_point.losing_move:
            said += f" This move lost the game. {_SOLVER} can win before it but not after it."
        yield f"\nMove {number}: {step.mark}, from {_drop(step)}"
        yield wrapper.fill(said)
        comparison = compare(position, played, step.better)
        for name, outcome in zip(("played", "better"), comparison, strict=True):
            yield wrapper.fill(f"{name}: {' '.join(map(str, outcome.moves))}")
        for measure in comparison.differences:
            own, better = (outcome.counts[measure] for outcome in comparison)
            yield f"  {_MEASURES[measure]}: {own} with your moves, but {better} with the better moves"
    won, line, _lost = review.turning_point
    if line:
        yield f"\nThe solver's win from {f'after move {won}' if won else 'the start'}:\n{line_as_text(line)}"
