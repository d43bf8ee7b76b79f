// A game with every card known, and what a player can see of it. training/simulation.py fills it in.
#pragma once

#include <random>

#include "prospects.h"

struct Column {
    uint8_t down, height, cards[DECK_SIZE];

    void settle() {
        int run = height > down;
        while (run < height - down && cards[height - run - 1] == cards[height - run] + 1) run++;
        if (run == RUN_LENGTH) height -= RUN_LENGTH;
        if (down && down == height) down--;
    }
};

struct Position {
    Column columns[COLUMNS];
    uint8_t stock_size, stock[COLUMNS * STOCK_ROWS];  // dealt from the end

    void play(Move move) {
        if (move.deals()) {
            for (Column& column : columns) {
                column.cards[column.height++] = stock[--stock_size];
                column.settle();
            }
            return;
        }
        Column &source = columns[move.source], &target = columns[move.target];
        source.height -= move.size;
        std::memcpy(target.cards + target.height, source.cards + source.height, move.size);
        target.height += move.size;
        source.settle();
        target.settle();
    }

    int face_down() const {
        int total = 0;
        for (const Column& column : columns) total += column.down;
        return total;
    }

    int cards_left() const {
        int total = stock_size;
        for (const Column& column : columns) total += column.height;
        return total;
    }

    int rows_left() const { return stock_size / COLUMNS; }

    bool has_gap() const { return !std::ranges::all_of(columns, &Column::height); }

    // As `View.suits`.
    int suits() const {
        Cards in_play = 0;
        for (const Column& column : columns)
            for (int row = 0; row < column.height; row++) in_play |= bit(column.cards[row] & ~RANK);
        for (int index = 0; index < stock_size; index++) in_play |= bit(stock[index] & ~RANK);
        return count(in_play) > 2 ? 4 : std::max(count(in_play), 1);
    }

    Table table(Stacker& stacker) const {
        Table table{};
        for (int index = 0; index < COLUMNS; index++) {
            const Column& column = columns[index];
            const Stack* stack = stacker.floor(column.down);
            for (int start = column.down, end = start + 1; start < column.height; end++) {
                if (end < column.height && column.cards[end] == column.cards[end - 1] - 1) continue;
                stack = stacker.topped_with(stack, column.cards[start], end - start);
                start = end;
            }
            table.stacks[index] = stack;
            table.key += stack->key;
        }
        return table;
    }

    // The stock's cards come last.
    std::vector<uint8_t> unseen() const {
        std::vector<uint8_t> cards;
        cards.reserve(DECK_SIZE);
        for (const Column& column : columns)
            cards.insert(cards.end(), column.cards, column.cards + column.down);
        cards.insert(cards.end(), stock, stock + stock_size);
        return cards;
    }

    void shuffle_unseen(uint32_t seed) {
        std::mt19937 random(seed);
        std::vector<uint8_t*> places;
        for (Column& column : columns)
            for (int row = 0; row < column.down; row++) places.push_back(&column.cards[row]);
        for (int index = 0; index < stock_size; index++) places.push_back(&stock[index]);
        for (size_t size = places.size(); size > 1; size--)
            std::swap(*places[size - 1], *places[random() % size]);
    }
};
