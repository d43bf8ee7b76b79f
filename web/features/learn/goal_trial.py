"""This module judges a player's moves towards the goal of a puzzle, or of a position in a lesson."""

from collections.abc import Sequence

from solver.puzzles.goals import Answer, Failure, Result
from solver.puzzles.puzzle import Exercise
from spider import History, Move
from spider.game.start import Start
from spider.game.tree import Node
from web.core.session import Session
from web.features.analysis.words import move_label
from web.features.hint.words import instruction
from web.features.learn import goal_words
from web.features.practice.trial import Feedback, Trial
from web.i18n.catalogue import _
from web.table.cues import Cue, CueKind
from web.tasks import TaskSlot
from web.ui.markup import Markup, tag
from web.worker.protocol import CheckGoal, Priority


class GoalTrial(Trial):
    """Any moves that reach the goal are right. After each move, a search says whether some still can."""

    has_goal = True

    def __init__(self, session: Session, exercise: Exercise, idea: str = "") -> None:
        super().__init__(Start.entered(exercise.position))
        self._solver, self._exercise, self._idea = session.solver, exercise, idea
        self._answers: dict[Node, Answer] = {}
        # The first search explores the whole puzzle, so a quick move must not cancel it.
        self._exploring, self._checking = TaskSlot(), TaskSlot()
        self._exploring.start(self._check(self.game.node))

    @property
    def task(self) -> str:
        return goal_words.goal(self._exercise.goal, self._exercise.position)

    @property
    def detail(self) -> str:
        return goal_words.shortest(len(self._exercise.solution))

    @property
    def idea(self) -> str:
        return self._idea

    @property
    def result(self) -> Result:
        if not self.game.node.parent:
            return Result.OPEN
        start, goal = self._exercise.position, self._exercise.goal
        return Result.FAILED if self._failure else goal.result(start, self.game.position)

    @property
    def answer(self) -> Sequence[Move]:
        if not self.game.node.parent:
            return self._exercise.solution
        return self._answers.get(self.game.node, Answer()).line

    @property
    def way_back(self) -> Node:
        node = self.game.node
        if self._failure:
            return node.path()[self._failure.move_number - 1]
        return (node.parent or node) if self.result is Result.FAILED else node

    def refusal(self, move: Move) -> str:
        if self.result is Result.SOLVED:
            return _("You have reached the goal already.")
        return _("The goal is out of reach. Go back first.") if self.result is Result.FAILED else ""

    def follow_moves(self, refused: Move | None = None) -> None:
        node = self.game.node
        if node.parent and node not in self._answers and not refused and self.result is not Result.SOLVED:
            self._checking.start(self._check(node))

    def close(self) -> None:
        self._exploring.cancel()
        self._checking.cancel()

    def feedback(self) -> Feedback:
        node, shortest = self.game.node, len(self._exercise.solution)
        if self.result is Result.SOLVED:
            return Feedback(_("Solved!"), [goal_words.length(node.depth, shortest)])
        if self.result is Result.OPEN and node.parent:
            text = _("The goal is still within reach.") if self.answer else _("Thinking…")
            return Feedback(sentences=[text], is_quiet=True)
        if self.result is Result.OPEN:
            return Feedback()
        heading = _("The goal is out of reach")
        if not (failure := self._failure):
            return Feedback(heading)
        failed = node.path()[failure.move_number]
        reason = goal_words.failure(self._exercise.goal, failure, failed.position)
        if failed is not node:  # The player has moved on faster than the search.
            late = _("It was move {number} that went wrong.").format(number=failure.move_number)
            return Feedback(heading, [late, reason])
        spot = failure.card
        pointer = spot and Cue(
            CueKind.AT_FAULT, spot.column, len(node.position.columns[spot.column].down) + spot.row
        )
        return Feedback(heading, [reason], pointer=pointer)

    def describe_answer(self) -> Feedback:
        line = History(self.game.position, self.answer)
        steps = (tag("li", move_label(*step)) for step in zip(line.positions, line.moves, strict=False))
        first = instruction(line.positions[0], line.moves[0])
        return Feedback(sentences=[first], more=tag("ol", *steps) if len(line.moves) > 1 else Markup())

    @property
    def _failure(self) -> Failure | None:
        return self._answers.get(self.game.node, Answer()).failure

    async def _check(self, node: Node) -> None:
        question = CheckGoal(self._exercise.position, self._exercise.goal, tuple(node.moves()))
        self._answers[node] = await self._solver.ask(question, Priority.INSTANT)
        self.on_change()
