// This file estimates how far the columns could be taken apart. It mirrors cascade.py.
#pragma once

#include <span>

#include "stacks.h"

inline bool can_park_runs(const Stack& stack, Cards free_ranks, int gaps) {
    return !(count(stack.suit_changes & ~free_ranks) >> gaps);
}

class Cascade {
public:
    int turns = 0, breaks_removed = 0, gaps;
    Cards free_ranks, used = 0, used_twice = 0, freed_twice = 0;

    Cascade(const Table& table, Cards top_ranks, int gaps_now) : gaps(gaps_now), free_ranks(top_ranks) {
        for (const Stack* stack : table.stacks) add_stuck(stack);
        for (bool is_moving = true; std::exchange(is_moving, false);) {
            for (const Stack* stack : std::span(stuck_, std::exchange(size_, 0))) {
                while (stack->needed_ranks & free_ranks && can_park_runs(*stack, free_ranks, gaps)) {
                    is_moving = true;
                    used_twice |= used & stack->needed_ranks;
                    used |= stack->needed_ranks;
                    stack = stack->under_sequence;
                    const Cards uncovered = Cards{stack->run > 0} << (stack->top & RANK);
                    freed_twice |= free_ranks & uncovered;
                    free_ranks |= uncovered;
                    breaks_removed += stack->run > 0;
                    turns += stack->turns_card();
                    gaps += !stack->height;
                }
                add_stuck(stack);
            }
        }
    }

    auto stuck() const { return std::span(stuck_, size_); }

private:
    void add_stuck(const Stack* stack) {
        stuck_[size_] = stack;
        size_ += stack->run > 0;
    }

    const Stack* stuck_[COLUMNS];
    size_t size_ = 0;
};
