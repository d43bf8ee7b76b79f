// How far the columns could be taken apart, as in solver/fair/cascade.py.
#pragma once

#include <span>

#include "stacks.h"

inline bool lifts(const Stack& stack, Cards free_ranks, int gaps) {
    return !(count(stack.joints & ~free_ranks) >> gaps);
}

class Cascade {
public:
    int turns = 0, mends = 0, gaps;
    Cards free_ranks, used = 0, used_twice = 0, freed_twice = 0;

    Cascade(const Table& table, Cards top_ranks, int gaps_now) : gaps(gaps_now), free_ranks(top_ranks) {
        for (const Stack* stack : table.stacks) keep(stack);
        for (bool is_moving = true; std::exchange(is_moving, false);) {
            for (const Stack* stack : std::span(stuck_, std::exchange(size_, 0))) {
                while (stack->needs & free_ranks && lifts(*stack, free_ranks, gaps)) {
                    is_moving = true;
                    used_twice |= used & stack->needs;
                    used |= stack->needs;
                    stack = stack->ground;
                    const Cards uncovered = Cards{stack->run > 0} << (stack->top & RANK);
                    freed_twice |= free_ranks & uncovered;
                    free_ranks |= uncovered;
                    mends += stack->run > 0;
                    turns += stack->is_turning();
                    gaps += !stack->height;
                }
                keep(stack);
            }
        }
    }

    auto stuck() const { return std::span(stuck_, size_); }

private:
    void keep(const Stack* stack) {
        stuck_[size_] = stack;
        size_ += stack->run > 0;
    }

    const Stack* stuck_[COLUMNS];
    size_t size_ = 0;
};
