"""This module searches positions of the player's game, and adds each result to the game's findings."""

from spider.game.tree import Node
from spider.verdict import Result, Verdict
from web.core.session import Session
from web.worker.client import OnProgress
from web.worker.protocol import Priority, Solve


async def search(
    session: Session, node: Node, effort: int, on_progress: OnProgress = None, *, in_background: bool = False
) -> Verdict:
    """Return the node's verdict, after searching it unless this much effort has been spent on it already."""
    findings = session.game.findings
    if findings.verdict(node) is Verdict.UNKNOWN and findings.effort_tried(node) < effort:
        priority = Priority.BACKGROUND if in_background else Priority.WAITED_FOR
        match await session.solver.ask(Solve(node.position, effort), priority, on_progress):
            case Result(Verdict.WON, line):
                findings.add_win(node, line)
            case Result(Verdict.LOST):
                findings.add_loss(node)
            case _:
                findings.add_undecided(node, effort)
        session.game_changed()
    return findings.verdict(node)
