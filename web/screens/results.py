"""The win screen and the statistics."""

from collections.abc import Collection

from spider.game import Game
from spider.position import RUNS_TO_WIN
from spider.records import Entry, Outcome, Summary, score, summarize
from web.screens.markup import Markup, Screen, button, buttons, icon, numbers, table, tabs, tag
from web.words import screens as words
from web.words.table import SUIT_COUNTS, duration

RECENT_GAMES = 20
_CHART_WIDTH, _CHART_HEIGHT, _CHART_MARGIN = 360, 110, 26


def win(game: Game, entry: Entry | None, summary: Summary, *, show_score: bool) -> Screen:
    moves = game.history.cursor
    figures: dict[str, object] = {words.TIME: duration(game.seconds), words.MOVES: moves}
    figures[words.PAR] = game.par
    name = words.game_name(game.suits, game.number, game.daily)
    if show_score:
        name += f" · {words.SCORE} {score(moves, RUNS_TO_WIN)}"
    actions = buttons(
        button(words.SHARE, "share"),
        button(words.STATISTICS, "statistics"),
        button(words.NEW_GAME, "new", class_="primary"),
    )
    verdict = tag("p", " ".join(_remarks(game, entry, summary)), class_="praise")
    body = [tag("p", name), numbers(figures), verdict, tag("p", words.PAR_NOTE, class_="note"), actions]
    return Screen(words.YOU_WON, body, "win")


def _remarks(game: Game, entry: Entry | None, summary: Summary) -> list[str]:
    if game.helped:
        return [words.WITH_HELP]
    if not entry or (entry.moves, entry.seconds) != (game.history.cursor, int(game.seconds)):
        return [words.COUNTED_BEFORE]
    remarks = {
        words.BEAT_PAR: entry.moves < entry.par,
        words.BEST_TIME_SET: entry.seconds == summary.best_seconds,
        words.FEWEST_MOVES_SET: entry.moves == summary.fewest_moves,
        words.STREAK_OF.format(streak=summary.streak): summary.streak > 1,
    }
    return [remark for remark, earned in remarks.items() if earned]


def statistics(suits: int, entries: list[Entry], replayable: Collection[str]) -> Screen:
    summary = summarize(entries)
    over_par = [entry.moves - entry.par for entry in entries if entry.outcome is Outcome.WON]
    figures = {
        words.PLAYED: summary.played,
        words.WON: summary.won,
        words.WIN_RATE: f"{summary.won / summary.played:.0%}" if entries else words.NONE,
        words.STREAK: summary.streak,
        words.BEST_STREAK: summary.best_streak,
        words.WON_WITH_HELP: summary.won_with_help,
        words.BEST_TIME: words.NONE if summary.best_seconds is None else duration(summary.best_seconds),
        words.FEWEST_MOVES: summary.fewest_moves or words.NONE,
        words.OVER_PAR: f"{round(sum(over_par) / len(over_par)):+}" if over_par else words.NONE,
    }
    body = [
        tabs("statistics", {str(count): name for count, name in SUIT_COUNTS.items()}, str(suits)),
        numbers(figures),
    ]
    ended = (entry for entry in entries if entry.outcome is not Outcome.PLAYING)
    if recent := sorted(ended, key=lambda entry: entry.when)[-RECENT_GAMES:]:
        body += [tag("h3", words.RECENT), _chart(recent), _legend(), _games(recent[::-1], replayable)]
    elif not entries:
        body.append(tag("p", words.NO_GAMES, class_="note"))
    return Screen(words.STATISTICS, body)


def _chart(entries: list[Entry]) -> Markup:
    top = (max(max(entry.moves, entry.par) for entry in entries) // 50 + 1) * 50
    pitch = (_CHART_WIDTH - _CHART_MARGIN) / max(len(entries), 10)

    def level(moves: float) -> float:
        return round(_CHART_HEIGHT * (1 - moves / top), 1)

    shapes = []
    for moves in (0, top // 2, top):
        shapes.append(tag("path", d=f"M{_CHART_MARGIN} {level(moves)}H{_CHART_WIDTH}", class_="axis"))
        shapes.append(tag("text", moves, x=_CHART_MARGIN - 5, y=level(moves) + 3, text_anchor="end"))
    for order, entry in enumerate(entries):
        x, width = round(_CHART_MARGIN + (order + 0.15) * pitch, 1), round(0.7 * pitch, 1)
        height = round(_CHART_HEIGHT - level(entry.moves), 1)
        shapes.append(
            tag("rect", x=x, y=level(entry.moves), width=width, height=height, rx=2, class_=entry.outcome)
        )
        shapes.append(tag("path", d=f"M{x} {level(entry.par)}h{width}", class_="par"))
    view = f"0 -8 {_CHART_WIDTH} {_CHART_HEIGHT + 14}"
    return tag("svg", *shapes, viewBox=view, class_="chart", role="img", aria_label=words.CHART)


def _legend() -> Markup:
    keys = (
        tag("span", name, class_=outcome)
        for outcome, name in words.OUTCOMES.items()
        if outcome is not Outcome.PLAYING
    )
    return tag("p", *keys, tag("span", words.PAR, class_="par"), class_="legend note", aria_hidden=True)


def _games(entries: list[Entry], replayable: Collection[str]) -> Markup:
    def row(entry: Entry) -> list[object]:
        replay = button(
            icon("play"), "replay", entry.attempt, aria_label=words.REPLAY_GAME.format(number=entry.number)
        )
        figures = [
            entry.number,
            words.OUTCOMES[entry.outcome],
            f"{entry.moves} / {entry.par}",
            duration(entry.seconds),
        ]
        return [*figures, replay if entry.attempt in replayable else ""]

    headings = [words.GAME, words.RESULT, f"{words.MOVES} / {words.PAR}", words.TIME, words.REPLAY]
    return table(headings, map(row, entries))
