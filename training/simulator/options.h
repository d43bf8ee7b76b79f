// The moves that the planner considers, as in solver/fair/options.py.
#pragma once

#include "weights.h"

constexpr int MOST_TRAITS = 7;
constexpr int NO_TRAIT = -1;
using Traits = std::array<int16_t, MOST_TRAITS>;

// What the columns offer and want.
class Market {
public:
    explicit Market(const Table& table) {
        Cards stray_heads = 0, lone_heads = 0;
        for (const Stack* stack : table.stacks) {
            if (!stack->run) continue;
            tops |= bit(stack->top);
            heads_ |= bit(stack->head);
            covered_tops |= Cards{stack->footing >= BREAK} << stack->below->top;
            covered_heads_ |= Cards{stack->footing >= BREAK} << stack->below->head;
            stray_heads |= Cards{stack->footing == BREAK} << stack->head;
            lone_heads |= Cards{stack->footing < BREAK} << stack->head;
        }
        loose_heads_ = stray_heads | lone_heads;
        top_ranks_ = ranks_in(tops);
        stray_ranks_ = ranks_in(stray_heads);
        lone_ranks_ = ranks_in(lone_heads);
    }

    int best_place(int head) const { return has(tops, head + 1) + has(top_ranks_, (head & RANK) + 1); }

    int want(int card) const {
        int child = card - 1;
        if (has(heads_, child)) return BY_SUIT + has(loose_heads_, child);
        if (has(covered_heads_, child)) return BY_COVERED_SUIT;
        return has(lone_ranks_, child & RANK) ? BY_LONE_RUN : has(stray_ranks_, child & RANK);
    }

    Cards tops = 0, covered_tops = 0;

private:
    Cards heads_ = 0, covered_heads_ = 0, loose_heads_, top_ranks_, stray_ranks_, lone_ranks_;
};

inline bool finishes_last(const Stack& onto, int rows_left) {
    return onto.footing == FACE_DOWN || !rows_left;
}

// Calls `ends(move)` for each move that ends a plan, and `goes_on(move, traits)` for each other one.
inline void each_option(const Table& table, int rows_left, auto ends, auto goes_on) {
    const ColumnsByRank by_rank(table);
    const Market market(table);
    const int gaps = count(by_rank[0]);
    for (int8_t source = 0; source < COLUMNS; source++) {
        const Stack& stack = table[source];
        if (!stack.run) continue;
        const int8_t run = stack.run;
        const int head = stack.head, footing = stack.footing;

        if (market.tops & (bit(head + 1) - bit(stack.top + 1))) {
            for (int8_t target = 0; target < COLUMNS; target++) {
                const Stack& onto = table[target];
                if (onto.top <= stack.top || onto.top > head) continue;
                const int8_t size = onto.top - stack.top;
                const int length = onto.run + size;
                if (length == RUN_LENGTH && finishes_last(onto, rows_left)) {
                    ends(Move{source, target, size});
                } else if (length != run) {
                    Traits traits;
                    traits.fill(NO_TRAIT);
                    traits[0] = SPLITS(length > run, footing, onto.footing, gaps);
                    traits[1] = SPLIT_MAKES(length > run, length);
                    goes_on(Move{source, target, size}, traits);
                }
            }
        }

        unsigned targets = by_rank[(head & RANK) + 1];
        const bool into_gap = gaps && footing != BARE_TABLE;
        if (!targets && !into_gap) continue;
        const Stack& rest = *stack.below;
        const int next_place = rest.run ? market.best_place(rest.head) : IN_GAP;
        const int want = rest.run ? market.want(rest.top) : UNWANTED;
        const int place = market.best_place(head);
        auto consider = [&](int8_t target, int landing, int covering) {
            const Stack& onto = table[target];
            const bool finishes = landing == ONTO_OWN_SUIT && onto.run + run == RUN_LENGTH;
            if (footing == FACE_DOWN || (finishes && finishes_last(onto, rows_left)))
                return ends(Move{source, target, run});
            goes_on(Move{source, target, run},
                    Traits{int16_t(FREES(landing, footing, gaps, next_place, rest.footing)),
                           int16_t(UNCOVERS(landing, footing, gaps, want, next_place)),
                           int16_t(DIGS(landing, footing, gaps, stack.down, stack.runs)),
                           int16_t(PASSES(landing, footing, gaps, place, has(market.covered_tops, head + 1))),
                           int16_t(RANKED(landing, footing, head & RANK)),
                           int16_t(SIZED(landing, footing, run, rest.run)), int16_t(covering)});
        };
        while (targets) {
            const int8_t target = take_first(targets);
            const Stack& onto = table[target];
            const bool own_suit = onto.top == head + 1;
            const int covering = COVERS(own_suit, onto.footing, onto.down, onto.runs, market.want(onto.top));
            consider(target, ONTO_OTHER_SUIT + own_suit, covering);
        }
        if (into_gap) consider(std::countr_zero(by_rank[0]), IN_GAP, NO_TRAIT);
    }
}

inline int weight_of(const Traits& traits, const Weights& weights) {
    int weight = 0;
    for (int trait : traits) weight += trait == NO_TRAIT ? 0 : weights.efforts[trait];
    return weight;
}

struct Option {
    int effort;
    Move move;
};

// A table's options, each with its effort.
class Options {
public:
    Options(const Table& table, int rows_left, const Weights& weights, auto ends) {
        int least = INT32_MAX;
        each_option(table, rows_left, ends, [&](Move move, const Traits& traits) {
            const int weight = weight_of(traits, weights);
            least = std::min(least, weight);
            *end_++ = {weight, move};
        });
        for (Option& option : *this) option.effort = std::min(1 + option.effort - least, MOST_EFFORT);
    }

    Option* begin() { return options_; }
    Option* end() { return end_; }

private:
    Option options_[COLUMNS * COLUMNS], *end_ = options_;
};
