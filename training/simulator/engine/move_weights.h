// This file sums the policy's weights for the moves off a column and onto it. It mirrors move_weights.py, but
// has no cache.
#pragma once

#include "column_ends.h"
#include "move_features.h"

// A weight is the sum of the policy's weights for the features that have been added to it.
struct Weight {
    const Policy* policy;
    int total = 0;

    void add(auto... features) { total += ((*policy)[features] + ...); }
};

// Returns the weight with the features of the runs beneath the stack's last one.
inline auto with_buried(auto weight, const Stack& stack, const ColumnEnds& ends) {
    int depth = 1;
    for (const Stack* part = stack.below; part->run && depth <= BURIED_DEPTH; part = part->below, depth++)
        weight.add(BURIED_PLACE(depth, part->support, ends.best_place(part->head)),
                   BURIED_DEMAND(depth, ends.demand(part->top)));
    return weight;
}

// Returns the weight with the features of moving the stack's last run to this kind of landing.
inline auto with_leaving(auto weight, const Stack& stack, int landing, int gaps, const ColumnEnds& ends) {
    const Stack& rest = *stack.below;
    const int head = stack.head, support = stack.support;
    const int next_place = rest.run ? ends.best_place(rest.head) : IN_GAP;
    const int demand = rest.run ? ends.demand(rest.top) : NO_DEMAND;
    const int need = rest.run ? ends.need(rest.top) : IS_FREE;
    weight.add(RUN_BELOW(landing, support, gaps, next_place, rest.support),
               UNCOVERS(landing, support, gaps, demand, next_place),
               UNCOVERED_RANK(landing, support, need, (stack.top & RANK) == ACE),
               SOURCE_SHAPE(landing, support, gaps, stack.down, stack.runs),
               SOURCE_BREAKS(landing, support, stack.down, stack.sequences),
               BEST_PLACE(landing, support, gaps, ends.best_place(head), has(ends.covered_tops, head + 1)),
               MOVED_RANK(landing, support, head & RANK),
               MOVED_LENGTH(landing, support, stack.run, rest.run));
    return weight;
}
