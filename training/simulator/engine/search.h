// This file runs the planner, and then the fallback if the planner finds nothing. It mirrors search.py.
#pragma once

#include "fallback.h"
#include "planner.h"
#include "search_cache.h"

// A decision is the result of a search. It has no moves at a dead end.
struct Decision : Plan {
    bool reaches_leaf;
};

inline Decision find_plan(Planner& planner, SearchCache& cache, Table table, int rows_left,
                          const Policy& policy, Budget budget, int fallback_budget) {
    if (auto plan = planner.best_plan(table, rows_left, policy, budget)) return {*plan, true};
    auto [moves, makes_progress] = find_progress(table, fallback_budget, cache.pool);
    for (Move move : moves) table = table.after(move, cache.pool);
    const int value = makes_progress ? cache.evaluator.value(table, false) : NO_PROGRESS_VALUE;
    return {{moves, table, value, true}, makes_progress};
}
