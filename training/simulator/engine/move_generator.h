// This file generates the planner's moves and their search costs. It mirrors move_generator.py.
#pragma once

#include "move_weights.h"

// Returns whether finishing this stack's run would end a plan.
inline bool finishes_last(const Stack& onto, int rows_left) {
    return onto.support == FACE_DOWN || !rows_left;
}

// Calls `on_last_move(move)` for each move that ends a plan, and `on_other_move(move, weight)` for the rest.
// The weight is a copy of `empty`, with the move's features added.
inline void for_each_move(const Table& table, int rows_left, const auto& empty, auto on_last_move,
                          auto on_other_move) {
    const ColumnsByRank by_rank(table);
    const ColumnEnds ends(table);
    const int gaps = count(by_rank[0]);
    const int8_t gap = std::countr_zero(by_rank[0]);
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
                    const bool longer = length > run;
                    auto weight = empty;
                    weight.add(SPLITS(longer, support, onto.support, gaps), SPLIT_LENGTH(longer, length));
                    on_other_move(Move{source, target, size}, weight);
                }
            }
        }

        unsigned targets = by_rank[(head & RANK) + 1];
        const bool into_gap = gaps && support != COLUMN_BOTTOM;
        if (!targets && !into_gap) continue;
        if (support == FACE_DOWN) {
            while (targets) on_last_move(Move{source, take_first(targets), run});
            if (into_gap) on_last_move(Move{source, gap, run});
            continue;
        }
        const auto buried = with_buried(empty, stack, ends);
        while (targets) {
            const int8_t target = take_first(targets);
            const Stack& onto = table[target];
            const bool own_suit = onto.top == head + 1;
            if (own_suit && onto.run + run == RUN_LENGTH && finishes_last(onto, rows_left)) {
                on_last_move(Move{source, target, run});
                continue;
            }
            auto weight = with_leaving(buried, stack, ONTO_OTHER_SUIT + own_suit, gaps, ends);
            weight.add(COVERS(own_suit, onto.support, onto.down, onto.runs, ends.demand(onto.top)));
            on_other_move(Move{source, target, run}, weight);
        }
        if (into_gap) on_other_move(Move{source, gap, run}, with_leaving(buried, stack, IN_GAP, gaps, ends));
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
        int least = 0;
        for_each_move(table, rows_left, Weight{&policy}, on_last_move, [&](Move move, Weight weight) {
            least = std::min(least, weight.total);
            *end_++ = {weight.total, move};
        });
        for (CostedMove& costed : *this) costed.cost = std::min(1 + costed.cost - least, MAX_COST);
    }

    CostedMove* begin() { return moves_; }
    CostedMove* end() { return end_; }

private:
    CostedMove moves_[COLUMNS * COLUMNS], *end_ = moves_;
};
