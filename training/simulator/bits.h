// This file defines sets of cards and of columns as bit masks.
#pragma once

#include <bit>
#include <cstdint>

using Cards = uint64_t;  // a set of card codes, or of ranks

constexpr Cards bit(int card) { return Cards{1} << card; }
constexpr bool has(Cards cards, int card) { return cards >> card & 1; }
constexpr int count(Cards cards) { return std::popcount(cards); }

// Removes the first column from a set, and returns it.
inline int8_t take_first(unsigned& columns) {
    int first = std::countr_zero(columns);
    columns &= columns - 1;
    return first;
}
