"""This module builds the pane beside the table: the graph, the step buttons and three sections."""

from typing import NamedTuple

from web.features.analysis.analysis import Analysis
from web.features.analysis.summary import verdict_caption
from web.features.analysis.views import commentary
from web.features.analysis.views.candidates import candidate_list
from web.features.analysis.views.commentary import Commentary
from web.features.analysis.views.graph import graph
from web.features.analysis.views.move_list import MoveList, row_id
from web.i18n import names
from web.i18n.catalogue import _, sentences
from web.ui.actions import Action, Command, ShowSection, Skip
from web.ui.markup import Markup, button, icon, join, tabs, tag
from web.ui.state import AnalysisState, Slider

EXPLANATION, CANDIDATES, MOVES = "explanation", "candidates", "moves"


class PaneView(NamedTuple):
    """This is all that the pane is drawn from."""

    analysis: Analysis
    played: int  # on the main line
    section: str
    is_playing: bool  # whether a demonstration is playing by itself
    way_home: str


def commentary_for(view: PaneView) -> Commentary:
    analysis = view.analysis
    if analysis.game.demonstration:
        return commentary.for_demonstration(analysis.game, is_playing=view.is_playing)
    said = commentary.for_summary(analysis) if analysis.is_on_summary else commentary.for_move(analysis)
    return commentary.with_ways_out(said, analysis, view.way_home)


def state(view: PaneView, said: Commentary, move_list: MoveList) -> AnalysisState:
    analysis, line = view.analysis, view.analysis.main_line
    start, attempt = analysis.game.original.start, analysis.game.original.attempt
    chance = _chance(view)
    shown = names.NONE if chance is None else names.percent(chance)
    caption = _("Your chance of winning: {chance}").format(chance=shown)
    sections = {EXPLANATION: _("Explanation"), CANDIDATES: _("Best moves"), MOVES: _("All moves")}
    pages = [(name, ShowSection(section)) for section, name in sections.items()]
    parts = {
        "analysis-name": join([names.game(start.suits, start.number, attempt.daily, attempt.kind)]),
        "analysis-caption": join([caption if analysis.evaluates else _("Evaluation is off")]),
        "analysis-graph": graph(line, evaluates=analysis.evaluates),
        "analysis-known": join([verdict_caption(line) if analysis.evaluates and start.is_known else ""]),
        "analysis-tabs": tabs(pages, ShowSection(view.section), group="section"),
        "analysis-text": _text(said),
        "analysis-buttons": join(said.buttons),
        "analysis-candidates": candidate_list(analysis),
        "analysis-moves": move_list.markup(analysis),
    }
    text = _("After move {move} of {moves}, chance {chance}").format(
        move=view.played, moves=line.length, chance=shown
    )
    slider, current = Slider(view.played, line.length, text), row_id(analysis.game)
    return AnalysisState(_frame(), dict(parts), slider, view.section, current)


def _chance(view: PaneView) -> float | None:
    """Return the chance in the position on the table, if it is known yet."""
    analysis, depth = view.analysis, view.analysis.game.node.depth
    line = analysis.variation if analysis.variation and depth > analysis.game.fork else analysis.main_line
    chance, found = line.chance(depth - line.path[0].depth), analysis.candidates.found
    return found.best[0].chance if chance is None and found and found.best else chance


def _key(symbol: str, label: str, action: Action) -> Markup:
    return button(icon(symbol), action, aria_label=label, title=label, id=f"analysis-{symbol}")


def _frame() -> Markup:
    slider = tag(
        "div",
        tag("div", id="analysis-graph"),
        id="analysis-slider",
        role="slider",
        tabindex=0,
        aria_label=_("Move through the game"),
        aria_valuemin=0,
    )
    transport = [
        _key("review", _("Summary"), Command.SUMMARY),
        _key("first", _("Previous key moment"), Skip(-1, to_moment=True)),
        _key("previous", _("Previous move"), Skip(-1)),
        _key("next", _("Next move"), Skip(1)),
        _key("last", _("Next key moment"), Skip(1, to_moment=True)),
        _key("edit", _("Comment"), Command.EDIT_COMMENT),
        _key("share", _("Save or share"), Command.ANALYSIS_TOOLS),
    ]
    heading = tag("h2", _("Analysis"), id="analysis-title"), tag("p", id="analysis-name")
    return join(
        [
            tag("div", *heading, class_="heading"),
            _key("close", _("Close the analysis"), Command.BACK_TO_GAME),
            tag("p", id="analysis-caption"),
            slider,
            tag("p", id="analysis-known"),
            tag("div", *transport, class_="transport"),
            tag("div", id="analysis-tabs"),
            tag("div", id="analysis-text", tabindex=0, role="note"),  # focusable, so that keys can scroll it
            tag("div", id="analysis-buttons", class_="buttons"),
            tag("section", id="analysis-candidates", aria_label=_("Best moves")),
            tag("nav", id="analysis-moves", aria_label=_("All moves"), tabindex=0),
        ]
    )


def _text(said: Commentary) -> Markup:
    title = tag("h3", said.title, class_=said.tone or None)
    comment = tag("p", said.comment, class_="comment", dir="auto") if said.comment else ""
    advice = tag("p", sentences(said.advice)) if said.advice else ""
    return join([title, comment, tag("p", sentences(said.sentences)), advice, said.more])
