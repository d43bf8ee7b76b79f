// This file generates the planner's moves and their search costs. It mirrors move_generator.py.
#pragma once

#include "column_ends.h"
#include "move_features.h"

// Returns whether finishing this stack's run would end a plan.
inline bool finishes_last(const Stack& onto, int rows_left) {
    return onto.support == FACE_DOWN || !rows_left;
}

// Calls `on_last_move(move)` for each move that ends a plan, and `on_other_move(move, features)` for the
// rest.
inline void for_each_move(const Table& table, int rows_left, auto on_last_move, auto on_other_move) {
    const ColumnsByRank by_rank(table);
    const ColumnEnds ends(table);
    const int gaps = count(by_rank[0]);
    for (int8_t source = 0; source < COLUMNS; source++) {
        const Stack& stack = table[source];
        if (!stack.run) continue;
        const int8_t run = stack.run;
        const int head = stack.head, support = stack.support;

        if (ends.tops & (bit(head + 1) - bit(stack.top + 1))) {
            for (int8_t target = 0; target < COLUMNS; target++) {
                const Stack& onto = table[target];
                if (onto.top <= stack.top || onto.top > head) continue;
                const int8_t size = onto.top - stack.top;
                const int length = onto.run + size;
                if (length == RUN_LENGTH && finishes_last(onto, rows_left)) {
                    on_last_move(Move{source, target, size});
                } else if (length != run) {
                    MoveFeatures features;
                    features.fill(NO_FEATURE);
                    features[0] = SPLITS(length > run, support, onto.support, gaps);
                    features[1] = SPLIT_LENGTH(length > run, length);
                    on_other_move(Move{source, target, size}, features);
                }
            }
        }

        unsigned targets = by_rank[(head & RANK) + 1];
        const bool into_gap = gaps && support != COLUMN_BOTTOM;
        if (!targets && !into_gap) continue;
        const Stack& rest = *stack.below;
        const int next_place = rest.run ? ends.best_place(rest.head) : IN_GAP;
        const int demand = rest.run ? ends.demand(rest.top) : NO_DEMAND;
        const int place = ends.best_place(head);
        auto consider = [&](int8_t target, int landing, int covering) {
            const Stack& onto = table[target];
            const bool finishes = landing == ONTO_OWN_SUIT && onto.run + run == RUN_LENGTH;
            if (support == FACE_DOWN || (finishes && finishes_last(onto, rows_left)))
                return on_last_move(Move{source, target, run});
            on_other_move(
                Move{source, target, run},
                MoveFeatures{
                    int16_t(RUN_BELOW(landing, support, gaps, next_place, rest.support)),
                    int16_t(UNCOVERS(landing, support, gaps, demand, next_place)),
                    int16_t(SOURCE_SHAPE(landing, support, gaps, stack.down, stack.runs)),
                    int16_t(BEST_PLACE(landing, support, gaps, place, has(ends.covered_tops, head + 1))),
                    int16_t(MOVED_RANK(landing, support, head & RANK)),
                    int16_t(MOVED_LENGTH(landing, support, run, rest.run)), int16_t(covering)});
        };
        while (targets) {
            const int8_t target = take_first(targets);
            const Stack& onto = table[target];
            const bool own_suit = onto.top == head + 1;
            const int covering = COVERS(own_suit, onto.support, onto.down, onto.runs, ends.demand(onto.top));
            consider(target, ONTO_OTHER_SUIT + own_suit, covering);
        }
        if (into_gap) consider(std::countr_zero(by_rank[0]), IN_GAP, NO_FEATURE);
    }
}

struct CostedMove {
    int cost;
    Move move;
};

// A move list holds the moves that do not end a plan, with their costs. The others go to `on_last_move`.
class MoveList {
public:
    MoveList(const Table& table, int rows_left, const Policy& policy, auto on_last_move) {
        int least = INT32_MAX;
        for_each_move(table, rows_left, on_last_move, [&](Move move, const MoveFeatures& features) {
            const int weight = weight_of(features, policy);
            least = std::min(least, weight);
            *end_++ = {weight, move};
        });
        for (CostedMove& costed : *this) costed.cost = std::min(1 + costed.cost - least, MAX_COST);
    }

    CostedMove* begin() { return moves_; }
    CostedMove* end() { return end_; }

private:
    CostedMove moves_[COLUMNS * COLUMNS], *end_ = moves_;
};
