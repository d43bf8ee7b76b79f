"""Searches of the player's game. Each result goes on its tree, where every part of the page finds it."""

from solver.verdict import Result, Verdict
from spider.game.tree import Node
from web.model.protocol import Priority, Solve
from web.session.events import Signal
from web.session.session import Session
from web.session.solver_client import OnProgress


def mark_helped(session: Session) -> None:
    """Help asked of a won table changes nothing."""
    if not (session.game.attempt.helped or session.game.position.is_won):
        session.game.mark_helped()
        session.note()


async def search(
    session: Session, node: Node, effort: int, on_progress: OnProgress = None, *, is_chore: bool = False
) -> Verdict:
    """The node's verdict, once at least this effort has been spent on it."""
    findings = session.game.findings
    if findings.verdict(node) is Verdict.UNKNOWN and findings.effort_spent(node) < effort:
        priority = Priority.BACKGROUND if is_chore else Priority.WAITED_FOR
        match await session.solver.ask(Solve(node.position, effort), priority, on_progress):
            case Result(Verdict.WON, line):
                findings.add_win(node.position, line)
            case Result(Verdict.LOST):
                findings.add_loss(node.position)
            case _:
                findings.add_undecided(node.position, effort)
        session.tell(Signal.NOTED)
    return findings.verdict(node)


async def last_winnable(
    session: Session, node: Node, effort: int, probe: int, on_progress: OnProgress
) -> Node | None:
    """The latest node up to this one that is found winnable. This one gets `effort`, and others `probe`.

    Whatever leads to a winnable position is winnable too, so bisection applies.
    """
    path, findings = node.path(), session.game.findings
    steps, step = len(path).bit_length() + 1, 0

    def share_done(share: float) -> None:
        if on_progress:
            on_progress(min((step + share) / steps, 1))

    await search(session, node, effort, share_done)
    while True:
        verdicts = findings.verdicts(node)
        good = max((depth for depth, verdict in enumerate(verdicts) if verdict is Verdict.WON), default=-1)
        tried = (
            depth
            for depth in range(good + 1, len(path))
            if verdicts[depth] is Verdict.LOST or findings.effort_spent(path[depth]) >= probe
        )
        if (bad := next(tried, len(path))) - good <= 1:
            return path[good] if good >= 0 else None
        step += 1
        await search(session, path[(good + bad) // 2], probe, share_done)
