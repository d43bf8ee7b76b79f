// This file chooses the moves that prepare a table for a deal. It mirrors dealing.py.
#pragma once

#include <tuple>

#include "stacks.h"

inline Move move_before_deal(const Table& table) {
    for (int8_t source = 0; source < COLUMNS; source++)
        for (int8_t target = 0; target < COLUMNS && table[source].support >= BREAK; target++)
            if (table[target].top == table[source].head + 1)
                return {source, target, int8_t(table[source].run)};
    int8_t gap = 0, source = -1;
    while (gap < COLUMNS && table[gap].top) gap++;
    if (gap == COLUMNS || table.cards() < COLUMNS) return DEAL;
    auto order = [&](int column) {
        const Stack& stack = table[column];
        return std::tuple(FILLING_ORDER[stack.support], stack.head & RANK, stack.key);
    };
    for (int8_t column = 0; column < COLUMNS; column++)
        if (table[column].height > 1 && (source < 0 || order(column) >= order(source))) source = column;
    return {source, gap, int8_t(table[source].support == COLUMN_BOTTOM ? 1 : table[source].run)};
}
