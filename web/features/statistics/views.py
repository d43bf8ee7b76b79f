"""This module builds the Statistics screen."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from solver.grades import Grade
from spider.cards import SUIT_COUNTS
from spider.game.records import Kind, Outcome, Record, Totals, score
from spider.position import RUNS_TO_WIN
from web.features.statistics.review_views import Reviews, improvement
from web.features.statistics.win_rate_views import win_rate_over_time
from web.i18n import names
from web.i18n.catalogue import _, pgettext
from web.storage.stats import Stats
from web.ui.actions import AnalyseGame, Command, ShowStatistics
from web.ui.markup import Markup, Screen, button, icon, join, note, numbers, pager, table, tabs, tag

NAME = "statistics"
GAMES_A_PAGE = 20
_CHART_WIDTH, _CHART_HEIGHT, _CHART_MARGIN = 360, 110, 38


class PastGames(NamedTuple):
    """These are the games that the screen lists."""

    records: Sequence[Record]  # the latest first
    replayable: Collection[str]
    date_of: Callable[[int], date]
    reviews: Reviews


def statistics(page: ShowStatistics, stats: Stats, past: PastGames, grades: Mapping[int, Grade]) -> Screen:
    summary, top = stats.totals[page.kind], replace(page, page=0)
    body = [tabs([(names.suit_count(suits), replace(top, suits=suits)) for suits in SUIT_COUNTS], top)]
    kinds = [kind for kind in Kind if stats.totals[kind].played or kind in (Kind.ORDINARY, page.kind)]
    if len(kinds) > 1:
        pages = [(names.game_kind(kind), replace(top, kind=kind)) for kind in kinds]
        body.append(tabs(pages, top, group="kind"))
    body.append(numbers(_figures(summary, strict=page.kind is Kind.STRICT)))
    if summary.played:
        body.append(note(_("Par is the number of moves in the shortest win that we know for a game.")))
    else:
        body.append(note(_("There are no games yet. A game counts as played from its first move.")))
    body += win_rate_over_time(stats.results[page.kind])
    if summary.played and grades and page.kind is Kind.ORDINARY:
        body += [tag("h3", _("Win rate by difficulty")), numbers(_by_grade(stats, grades))]
    body += improvement(past.reviews)
    first = page.page * GAMES_A_PAGE
    if shown := past.records[first : first + GAMES_A_PAGE]:
        body += [tag("h3", _("Recent games")), _chart(shown[::-1]), _legend(), _games(shown, past, grades)]
    if len(past.records) > GAMES_A_PAGE:
        last, count = first + len(shown), len(past.records)
        newer = (_("Newer games"), replace(page, page=page.page - 1) if page.page else None)
        older = (_("Older games"), replace(page, page=page.page + 1) if last < count else None)
        body.append(
            pager(
                _("{first}–{last} of {count}").format(first=first + 1, last=last, count=count), newer, older
            )
        )
    if summary.played:
        body.append(button(join([icon("install"), _("Save all records as CSV")]), Command.EXPORT_RECORDS))
    return Screen(NAME, _("Statistics"), body)


def _figures(summary: Totals, *, strict: bool) -> list[tuple[str, object]]:
    unaided, fewest = summary.won - summary.won_with_help, summary.fewest_moves
    return [
        (_("Played"), summary.played),
        (pgettext("a number of games", "Won"), summary.won),
        (_("Win rate"), names.win_rate(summary.won, summary.played)),
        (_("Streak"), summary.streak),
        (_("Best streak"), summary.best_streak),
        *([] if strict else [(_("Won with help"), summary.won_with_help)]),
        (
            _("Best time"),
            names.NONE if summary.best_seconds is None else names.duration(summary.best_seconds),
        ),
        (_("Fewest moves"), fewest or names.NONE),
        (_("Best score"), score(fewest, RUNS_TO_WIN) if fewest else names.NONE),
        (_("Average moves over par"), f"{round(summary.over_par / unaided):+}" if unaided else names.NONE),
    ]


def _by_grade(stats: Stats, grades: Mapping[int, Grade]) -> list[tuple[str, object]]:
    won, played = dict.fromkeys(Grade, 0), dict.fromkeys(Grade, 0)
    for number, grade in grades.items():
        won[grade] += stats.won[number]
        played[grade] += stats.played[number]
    label = _("{grade}: {won:,} of {played:,}")
    return [
        (
            label.format(grade=names.grade(grade), won=won[grade], played=played[grade]),
            names.win_rate(won[grade], played[grade]),
        )
        for grade in Grade
    ]


def _chart(records: Sequence[Record]) -> Markup:
    top = (max(max(record.moves, record.par) for record in records) // 50 + 1) * 50
    pitch = (_CHART_WIDTH - _CHART_MARGIN) / max(len(records), 10)

    def level(moves: float) -> float:
        return round(_CHART_HEIGHT * (1 - moves / top), 1)

    shapes = []
    for moves in (0, top // 2, top):
        shapes.append(tag("path", d=f"M{_CHART_MARGIN} {level(moves)}H{_CHART_WIDTH}", class_="axis"))
        shapes.append(tag("text", moves, x=_CHART_MARGIN - 5, y=level(moves) + 5, text_anchor="end"))
    bars, pars = dict.fromkeys(Outcome, ""), ""
    for order, record in enumerate(records):
        x, width = round(_CHART_MARGIN + (order + 0.15) * pitch, 1), round(0.7 * pitch, 1)
        bars[record.outcome] += f"M{x} {_CHART_HEIGHT}V{level(record.moves)}h{width}V{_CHART_HEIGHT}z"
        pars += f"M{x} {level(record.par)}h{width}"
    shapes += [
        tag("path", d=outline, class_=f"bar {outcome}") for outcome, outline in bars.items() if outline
    ]
    label = _("Bar chart of the moves in each recent game, against its par. The table below has the figures.")
    view = f"0 -9 {_CHART_WIDTH} {_CHART_HEIGHT + 18}"
    return tag(
        "svg",
        *shapes,
        tag("path", d=pars, class_="par"),
        viewBox=view,
        class_="chart",
        role="img",
        aria_label=label,
    )


def _legend() -> Markup:
    ended = (outcome for outcome in reversed(Outcome) if outcome is not Outcome.PLAYING)
    keys = (tag("span", names.outcome(outcome), class_=outcome) for outcome in ended)
    return tag("p", *keys, tag("span", _("Par"), class_="par"), class_="legend note", aria_hidden=True)


def _games(records: Sequence[Record], past: PastGames, grades: Mapping[int, Grade]) -> Markup:
    def cell(text: object, detail: object) -> Markup:
        return join([text, tag("small", detail)])

    def row(record: Record) -> list[object]:
        grade = names.grade(grades[record.number]) if record.number in grades else ""
        runs = (
            ""
            if record.runs is None
            else _("{runs} of {most} runs").format(runs=record.runs, most=RUNS_TO_WIN)
        )
        label = _("Analyse game {number}").format(number=record.number)
        return [
            cell(names.short_date(day := past.date_of(record.when)), day.year),
            cell(record.number, grade),
            cell(names.outcome(record.outcome), runs),
            cell(f"{record.moves} / {record.par}", names.duration(record.seconds)),
            button(icon("review"), AnalyseGame(record.attempt), aria_label=label)
            if record.attempt in past.replayable
            else "",
        ]

    headings = [
        _("Date"),
        _("Game"),
        _("Result"),
        _("Moves / par"),
        tag("span", _("Analyse"), class_="unseen"),
    ]
    return table(headings, map(row, records))
