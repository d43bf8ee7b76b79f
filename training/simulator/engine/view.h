// This file reads what a player can see of a position. It mirrors view.py.
#pragma once

#include "stacks.h"

struct View {
    const Position& position;

    int suits() const {
        Cards in_play = 0;
        for (const Column& column : position.columns)
            for (int row = 0; row < column.height; row++) in_play |= bit(column.cards[row] & ~RANK);
        for (int index = 0; index < position.stock_size; index++)
            in_play |= bit(position.stock[index] & ~RANK);
        return count(in_play) > 2 ? 4 : std::max(count(in_play), 1);
    }

    Table table(StackPool& pool) const {
        Table table{};
        for (int index = 0; index < COLUMNS; index++) {
            const Column& column = position.columns[index];
            const Stack* stack = pool.face_down_only(column.down);
            for (int start = column.down, end = start + 1; start < column.height; end++) {
                if (end < column.height && column.cards[end] == column.cards[end - 1] - 1) continue;
                stack = pool.with_added(stack, column.cards[start], end - start);
                start = end;
            }
            table.stacks[index] = stack;
            table.key += stack->key;
        }
        return table;
    }

    // The position.stock's cards come last.
    std::vector<uint8_t> unseen() const {
        std::vector<uint8_t> cards;
        cards.reserve(DECK_SIZE);
        for (const Column& column : position.columns)
            cards.insert(cards.end(), column.cards, column.cards + column.down);
        cards.insert(cards.end(), position.stock, position.stock + position.stock_size);
        return cards;
    }
};
