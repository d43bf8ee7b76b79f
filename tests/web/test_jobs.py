"""These tests check the worker's queue and its messages."""

from solver.proof import proves
from spider import Position, deal
from web.formats import typed_json
from web.worker.jobs import Queue
from web.worker.protocol import (
    Answer,
    Ask,
    Cancel,
    Failure,
    FindHints,
    FromWorker,
    Partial,
    Priority,
    Shorten,
    Solve,
    Working,
)

START = deal(1, 1)


def reports(queue):
    """As the page would get them."""
    said = []
    while queue:
        said.append(typed_json.loads(FromWorker, typed_json.dumps(queue.run_slice())))
    return [report for report in said if not isinstance(report, Working)]


def queue_of(*messages):
    queue = Queue()
    for message in messages:
        queue.receive(typed_json.dumps(message))
    return queue


def test_the_urgent_job_goes_first_and_a_failed_one_takes_no_other_with_it():
    queue = queue_of(
        Ask(1, Priority.BACKGROUND, Solve(START, 10**6)),
        Ask(2, Priority.WAITED_FOR, Shorten(Position(START.columns), (), 1)),
        Ask(3, Priority.INSTANT, FindHints(START)),
        Ask(4, Priority.INSTANT, FindHints(START)),
        Cancel(4),
    )
    hint, failure, solved = reports(queue)
    assert [(type(report), report.job) for report in (hint, failure, solved)] == [
        (Answer, 3),
        (Failure, 2),
        (Answer, 1),
    ]
    assert proves(START, solved.value.moves) and hint.value.move in START.legal_moves()


def test_a_job_with_bad_arguments_is_answered():
    for question in ('{"Solve":[]}', '{"Fly":[1]}', '{"Solve":[{"Card":[1,"S"]},5]}'):
        reply = Queue().receive(f'{{"Ask":[7,1,{question}]}}')
        assert (type(reply), reply.job) == (Failure, 7)
    for question in (Solve(None, 5), "nonsense"):
        assert [type(report) for report in reports(queue_of(Ask(7, Priority.INSTANT, question)))] == [Failure]


def test_shortening_reports_each_shorter_line_on_the_way():
    wasteful = reports(queue_of(Ask(1, Priority.INSTANT, Solve(START, 10**6))))[0].value.moves
    *partials, answer = reports(queue_of(Ask(1, Priority.INSTANT, Shorten(START, wasteful, 10_000))))
    lengths = [len(wasteful), *(len(partial.value.moves) for partial in partials)]
    assert {type(partial) for partial in partials} == {Partial}
    assert lengths == sorted(set(lengths), reverse=True) and len(answer.value.moves) == lengths[-1]
