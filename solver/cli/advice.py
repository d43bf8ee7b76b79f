"""This module implements the `hint` and `autoplay` commands, which see only the face-up cards."""

import argparse
import time
from functools import partial
from typing import NamedTuple

from solver.cli.arguments import Commands, add_jobs, add_json, add_summary, option, parse_count
from solver.cli.batch import batch, collector_paused
from solver.cli.bots import bot_moves, parse_bot
from solver.cli.games import NamedGame, add_games, chosen_games
from solver.cli.output import counted, line_as_text, print_json, print_totals
from solver.cli.sentences import sentence
from solver.fair import Idea, Reason, View, autoplay, ideas, view_of
from solver.fair.engine.budgets import MAX_WORK_FACTOR
from solver.win_rates import PairedComparison, interval, rate_as_text
from spider import Move, Position, Unreadable, replay
from spider.errors import quoted
from spider.review import format_percent


class GameResult(NamedTuple):
    """A result holds the outcome of one game of `autoplay`."""

    game: NamedGame
    won: bool
    moves: tuple[Move, ...]
    seconds: float
    hint_won: bool | None  # None without --against-hint


def register(commands: Commands) -> None:
    """Add the `hint` and `autoplay` commands to the parser."""
    summary = "suggest a move, seeing only the face-up cards"
    parser = commands.add_parser("hint", help=summary, description=summary)
    add_games(parser, unknown_cards=True)
    add_think(parser)
    add_json(parser)
    parser.set_defaults(run=run_hint)

    summary = "follow the hint, with no undo, to a win or a dead end"
    parser = commands.add_parser("autoplay", help=summary, description=summary)
    add_games(parser)
    parser.add_argument(
        "--player",
        type=option(parse_bot),
        metavar="MODULE:FUNCTION",
        help="follow your own function from a view to a move instead",
    )
    parser.add_argument(
        "--against-hint", action="store_true", help="compare --player with the hint, game by game"
    )
    add_think(parser)
    add_jobs(parser)
    add_json(parser)
    add_summary(parser)
    parser.set_defaults(run=run_autoplay)


def add_think(parser: argparse.ArgumentParser) -> None:
    """Add the `--think` option, which sets the hint's work factor."""
    parser.add_argument(
        "--think",
        type=option(_parse_work_factor),
        default=1,
        metavar="N",
        help=f"spend N times the usual work on each hint, up to {MAX_WORK_FACTOR}",
    )


def _parse_work_factor(text: str) -> int:
    if (work_factor := parse_count(text)) > MAX_WORK_FACTOR:
        raise Unreadable(f"expected a whole number from 1 to {MAX_WORK_FACTOR}, not {quoted(text)}")
    return work_factor


def run_hint(arguments: argparse.Namespace) -> int:
    """Print a hint for each chosen game."""
    for game in chosen_games(arguments):
        view = view_of(game.position)
        with collector_paused():
            found = ideas(view, work_factor=arguments.think)
        if arguments.json:
            print_json(game, **_hint_fields(view, found))
        else:
            print(f"{game.title}: {_hint_text(view, found)}", flush=True)
    return 0


def _hint_fields(view: View, found: list[Idea]) -> dict[str, object]:
    if not found:
        return {
            "move": None,
            "reason": _reason_for_no_move(view),
            "plan": [],
            "chance": float(view.is_won),
            "others": [],
        }
    best, *others = found
    return {
        "move": str(best.move),
        "reason": best.reason,
        "why": sentence(view, best.move, best.purpose),
        "plan": [str(move) for move in best.plan],
        "chance": round(best.chance, 4),
        "others": [{"move": str(idea.move), "chance": round(idea.chance, 4)} for idea in others],
    }


def _hint_text(view: View, found: list[Idea]) -> str:
    if not found:
        return _reason_for_no_move(view)
    best, *others = found
    lines = [
        f"{best.move} {best.reason}",
        sentence(view, best.move, best.purpose),
        f"The plan is {' '.join(map(str, best.plan))}, "
        f"and the chance of winning {format_percent(best.chance)}.",
        *(
            f"Or {idea.move} ({format_percent(idea.chance)}). {sentence(view, idea.move, idea.purpose)}"
            for idea in others
        ),
    ]
    return "\n  ".join(lines)


def _reason_for_no_move(view: View) -> Reason:
    return Reason.WON if view.is_won else Reason.DEAD_END


def run_autoplay(arguments: argparse.Namespace) -> int:
    """Play each chosen game, and print the results and the win rate."""
    if arguments.against_hint and not arguments.player:
        raise Unreadable("--against-hint needs --player")
    if arguments.think > 1 and arguments.player and not arguments.against_hint:
        raise Unreadable("--think sets the hint's work, so with --player it needs --against-hint")
    games = chosen_games(arguments)
    work = partial(
        play, bot=arguments.player, against_hint=arguments.against_hint, work_factor=arguments.think
    )
    wins, hint_wins, spent = [], [], 0.0
    with batch(work, games, games.total, arguments.jobs) as results:
        for result in results:
            wins.append(result.won)
            hint_wins.append(bool(result.hint_won))
            spent += result.seconds
            if not arguments.summary:
                _print_result(result, arguments.json)
    _print_rates(arguments, wins, hint_wins, spent)
    return 0


def play(
    game: NamedGame, bot: str | None = None, against_hint: bool = False, work_factor: int = 1
) -> GameResult:
    """Play one game with the bot, or with the hint if there is no bot."""
    start, started = game.position, time.process_time()
    try:
        moves = tuple(bot_moves(bot, start)) if bot else _hinted_moves(start, work_factor)
    except Unreadable as error:
        raise Unreadable(f"{game.title}: {error}") from None
    seconds = time.process_time() - started
    hint_won = replay(start, _hinted_moves(start, work_factor)).is_won if against_hint else None
    return GameResult(game, replay(start, moves).is_won, moves, seconds, hint_won)


@collector_paused()
def _hinted_moves(start: Position, work_factor: int) -> tuple[Move, ...]:
    return tuple(autoplay(start, work_factor))


def _print_result(result: GameResult, as_json: bool) -> None:
    game, won, moves, seconds, hint_won = result
    if as_json:
        paired = {} if hint_won is None else {"hint": _verdict(hint_won)}
        print_json(
            game, verdict=_verdict(won), moves=list(map(str, moves)), seconds=round(seconds, 4), **paired
        )
    else:
        outcome = f"{'won in' if won else 'stuck after'} {counted(len(moves), 'move')} ({seconds:.2f} s)"
        rival = "" if hint_won is None else f"; the hint: {_verdict(hint_won)}"
        print(f"{game.title}: {outcome}{rival}\n{line_as_text(moves)}".rstrip(), flush=True)


def _print_rates(
    arguments: argparse.Namespace, wins: list[bool], hint_wins: list[bool], seconds: float
) -> None:
    games, won = len(wins), sum(wins)
    fields: dict[str, object] = {"interval": [round(end, 4) for end in interval(won, games)]}
    lines = [f"Win rate: {rate_as_text(won, games)}"]
    if arguments.against_hint:
        comparison = PairedComparison.of(wins, hint_wins)
        fields |= {
            "only_player_won": comparison.only_first,
            "only_hint_won": comparison.only_second,
            "p": comparison.p_value,
        }
        lines += [f"The hint's: {rate_as_text(sum(hint_wins), games)}", f"Your player {comparison}"]
    print_totals(arguments, {"won": won, "stuck": games - won}, seconds, **fields)
    if not arguments.json and (arguments.summary or games > 1):
        print("\n".join(lines))


def _verdict(won: bool) -> str:
    return "won" if won else "stuck"
