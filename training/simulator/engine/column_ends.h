// This file says which cards can take a run, and which runs are free to move. It mirrors column_ends.py, but
// answers each question directly, since here that is quicker than a cache.
#pragma once

#include "stacks.h"

class ColumnEnds {
public:
    explicit ColumnEnds(const Table& table) {
        Cards heads_on_break = 0, lone_heads = 0;
        for (const Stack* stack : table.stacks) {
            if (!stack->run) continue;
            tops |= bit(stack->top);
            heads_ |= bit(stack->head);
            needed_ranks_ |= stack->needed_ranks;
            covered_tops |= Cards{stack->support >= BREAK} << stack->below->top;
            covered_heads_ |= Cards{stack->support >= BREAK} << stack->below->head;
            heads_on_break |= Cards{stack->support == BREAK} << stack->head;
            lone_heads |= Cards{stack->support < BREAK} << stack->head;
        }
        loose_heads_ = heads_on_break | lone_heads;
        top_ranks_ = ranks_in(tops);
        ranks_on_break_ = ranks_in(heads_on_break);
        lone_ranks_ = ranks_in(lone_heads);
    }

    int best_place(int head) const { return has(tops, head + 1) + has(top_ranks_, (head & RANK) + 1); }

    int demand(int card) const {
        int child = card - 1;
        if (has(heads_, child)) return BY_SUIT + has(loose_heads_, child);
        if (has(covered_heads_, child)) return BY_COVERED_SUIT;
        return has(lone_ranks_, child & RANK) ? BY_LONE_RUN : has(ranks_on_break_, child & RANK);
    }

    int need(int card) const {
        return has(top_ranks_, card & RANK) ? IS_FREE : has(needed_ranks_, card & RANK) ? IS_NEEDED : IS_NEW;
    }

    Cards tops = 0, covered_tops = 0;

private:
    Cards heads_ = 0, covered_heads_ = 0, needed_ranks_ = 0;
    Cards loose_heads_, top_ranks_, ranks_on_break_, lone_ranks_;
};
