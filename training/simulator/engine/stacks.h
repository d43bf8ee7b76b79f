// This file represents columns and tables for the search. It mirrors stacks.py.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "bits.h"
#include "constants.h"
#include "key_map.h"
#include "position.h"

constexpr Cards ranks_in(Cards cards) { return (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0xFFFF; }

constexpr Key hashed(Key key) {
    key = key * HASH_MULTIPLIER & KEY_MASK;
    return (key ^ key >> 29) * HASH_MULTIPLIER & KEY_MASK;
}

struct ColumnSummary;

struct Stack {
    const Stack* below;
    Key key;
    uint8_t down, height, runs, head, run, top, support;
    uint8_t sequences;  // the last sequence lies on `under_sequence`
    uint16_t needed_ranks, suit_changes;
    const Stack* under_sequence;
    mutable const ColumnSummary* summary;  // cached by the evaluator

    bool turns_card() const { return down && !run; }
};

// A stack pool creates each distinct stack once.
class StackPool {
public:
    size_t size() const { return used_; }

    void clear() {
        used_ = 0;
        known_.clear();
    }

    const Stack* face_down_only(uint8_t down) {
        const Key key = hashed(down + 1);
        auto [stack, is_new] = slot_for(key);
        if (is_new) *stack = {.key = key, .down = down, .height = down};
        return stack;
    }

    const Stack* without(const Stack* stack, int size) {
        return size == stack->run ? stack->below : stacked(stack->below, stack->head, stack->run - size);
    }

    const Stack* with_added(const Stack* stack, int head, int size) {
        if (stack->top != head + 1) return stacked(stack, head, size);
        size += stack->run;
        return size == RUN_LENGTH ? stack->below : stacked(stack->below, stack->head, size);
    }

private:
    const Stack* stacked(const Stack* below, uint8_t head, uint8_t run) {
        const Key key = hashed(below->key + head * CODES + run);
        auto [stack, is_new] = slot_for(key);
        if (!is_new) return stack;
        const uint8_t support = below->run ? ((below->top & RANK) == (head & RANK) + 1 ? OTHER_SUIT : BREAK)
                                           : (below->down ? FACE_DOWN : COLUMN_BOTTOM);
        const uint8_t height = below->height + run, runs = below->runs + 1, top = head - run + 1;
        *stack = {below, key, below->down, height, runs, head, run, top, support};
        const uint16_t parent = bit((head & RANK) + 1);
        const bool extends_sequence = support == OTHER_SUIT;
        stack->sequences = below->sequences + !extends_sequence;
        stack->needed_ranks = extends_sequence ? below->needed_ranks : parent;
        stack->suit_changes = extends_sequence ? below->suit_changes | parent : 0;
        stack->under_sequence = extends_sequence ? below->under_sequence : below;
        return stack;
    }

    std::pair<Stack*, bool> slot_for(Key key) {
        auto [index, is_new] = known_.find_or_add(key, used_);
        used_ += is_new;
        return {&store_[index], is_new};
    }

    std::unique_ptr<Stack[]> store_{new Stack[KeyMap::MAX_KEYS]};
    size_t used_ = 0;
    KeyMap known_;
};

struct Table {
    std::array<const Stack*, COLUMNS> stacks;
    Key key;  // the sum of the stacks' keys

    const Stack& operator[](int column) const { return *stacks[column]; }

    void put(int column, const Stack* stack) {
        key += stack->key - stacks[column]->key;
        stacks[column] = stack;
    }

    Table after(Move move, StackPool& pool) const {
        Table table = *this;
        const Stack* source = stacks[move.source];
        table.put(move.source, pool.without(source, move.size));
        table.put(move.target, pool.with_added(stacks[move.target], source->top + move.size - 1, move.size));
        return table;
    }

    int cards() const {
        int total = 0;
        for (const Stack* stack : stacks) total += stack->height;
        return total;
    }
};

// This array holds the set of columns that end in each rank. The gaps are under rank 0.
struct ColumnsByRank : std::array<uint16_t, RANK + 1> {
    explicit ColumnsByRank(const Table& table) : array{} {
        for (int column = 0; column < COLUMNS; column++) (*this)[table[column].top & RANK] |= 1 << column;
    }
};
