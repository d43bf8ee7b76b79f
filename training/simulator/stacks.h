// Columns and tables, as in solver/fair/stacks.py.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "constants.h"
#include "key_map.h"

using Cards = uint64_t;  // a set of card codes, or of ranks

constexpr Cards bit(int card) { return Cards{1} << card; }
constexpr bool has(Cards cards, int card) { return cards >> card & 1; }
constexpr Cards ranks_in(Cards cards) { return (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0xFFFF; }
constexpr int count(Cards cards) { return std::popcount(cards); }

constexpr Key scrambled(Key key) {
    key = key * SCRAMBLER & KEY_MASK;
    return (key ^ key >> 29) * SCRAMBLER & KEY_MASK;
}

struct Move {
    int8_t source, target, size;

    bool deals() const { return size == 0; }
    bool operator==(const Move&) const = default;
};
constexpr Move DEAL{-1, -1, 0};
using Moves = std::vector<Move>;

struct Profile;

struct Stack {
    const Stack* below;
    Key key;
    uint8_t down, height, runs, head, run, top, footing;
    uint8_t sequences;  // The last lies on `ground`.
    uint16_t needs, joints;
    const Stack* ground;
    mutable const Profile* profile;  // the judge's notes

    bool is_turning() const { return down && !run; }
};

// Makes each distinct stack once.
class Stacker {
public:
    size_t size() const { return used_; }

    void clear() {
        used_ = 0;
        known_.clear();
    }

    const Stack* floor(uint8_t down) {
        const Key key = scrambled(down + 1);
        auto [stack, is_new] = place_for(key);
        if (is_new) *stack = {.key = key, .down = down, .height = down};
        return stack;
    }

    const Stack* without(const Stack* stack, int size) {
        return size == stack->run ? stack->below : stacked(stack->below, stack->head, stack->run - size);
    }

    const Stack* topped_with(const Stack* stack, int head, int size) {
        if (stack->top != head + 1) return stacked(stack, head, size);
        size += stack->run;
        return size == RUN_LENGTH ? stack->below : stacked(stack->below, stack->head, size);
    }

private:
    const Stack* stacked(const Stack* below, uint8_t head, uint8_t run) {
        const Key key = scrambled(below->key + head * CODES + run);
        auto [stack, is_new] = place_for(key);
        if (!is_new) return stack;
        const uint8_t footing = below->run ? ((below->top & RANK) == (head & RANK) + 1 ? OTHER_SUIT : BREAK)
                                           : (below->down ? FACE_DOWN : BARE_TABLE);
        const uint8_t height = below->height + run, runs = below->runs + 1, top = head - run + 1;
        *stack = {below, key, below->down, height, runs, head, run, top, footing};
        const uint16_t parent = bit((head & RANK) + 1);
        const bool goes_on = footing == OTHER_SUIT;
        stack->sequences = below->sequences + !goes_on;
        stack->needs = goes_on ? below->needs : parent;
        stack->joints = goes_on ? below->joints | parent : 0;
        stack->ground = goes_on ? below->ground : below;
        return stack;
    }

    std::pair<Stack*, bool> place_for(Key key) {
        auto [index, is_new] = known_.find_or_add(key, used_);
        used_ += is_new;
        return {&store_[index], is_new};
    }

    std::unique_ptr<Stack[]> store_{new Stack[KeyMap::MOST_KEYS]};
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

    Table after(Move move, Stacker& stacker) const {
        Table table = *this;
        const Stack* source = stacks[move.source];
        table.put(move.source, stacker.without(source, move.size));
        table.put(move.target,
                  stacker.topped_with(stacks[move.target], source->top + move.size - 1, move.size));
        return table;
    }

    int cards() const {
        int total = 0;
        for (const Stack* stack : stacks) total += stack->height;
        return total;
    }
};

// The columns that end in each rank, as sets. The gaps are under rank 0.
struct ColumnsByRank : std::array<uint16_t, RANK + 1> {
    explicit ColumnsByRank(const Table& table) : array{} {
        for (int column = 0; column < COLUMNS; column++) (*this)[table[column].top & RANK] |= 1 << column;
    }
};

// Removes the first column of a set, and gives it.
inline int8_t take_first(unsigned& columns) {
    int first = std::countr_zero(columns);
    columns &= columns - 1;
    return first;
}
