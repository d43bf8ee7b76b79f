"""This module runs the benchmarks that are named on the command line, or all of them."""

import sys
from collections.abc import Callable

from tools.bench import data, feel, hint, lighthouse, review, solver, start_up, strategy, worker

BENCHMARKS: dict[str, Callable[[], object]] = {
    "solver": lambda: solver.main([]),
    "worker": worker.run,
    "hint": hint.run,
    "review": review.run,
    "strategy": strategy.run,
    "start-up": start_up.run,
    "feel": feel.run,
    "data": data.run,
    "lighthouse": lighthouse.run,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        sys.exit(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(BENCHMARKS)}")
    for name in names:
        BENCHMARKS[name]()
        print()
