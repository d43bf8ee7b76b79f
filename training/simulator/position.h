// This file plays moves on a position with every card known. training/simulation.py packs the bytes.
#pragma once

#include <algorithm>
#include <cstring>
#include <random>
#include <vector>

#include "constants.h"

struct Move {
    int8_t source, target, size;

    bool deals() const { return size == 0; }
    bool operator==(const Move&) const = default;
};
constexpr Move DEAL{-1, -1, 0};
using Moves = std::vector<Move>;

struct Column {
    uint8_t down, height, cards[DECK_SIZE];

    // Removes a finished run, and turns the top card if it is face down.
    void update_top() {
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
                column.update_top();
            }
            return;
        }
        Column &source = columns[move.source], &target = columns[move.target];
        source.height -= move.size;
        std::memcpy(target.cards + target.height, source.cards + source.height, move.size);
        target.height += move.size;
        source.update_top();
        target.update_top();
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

    // Returns where each face-down card and each card of the stock is stored.
    std::vector<uint8_t*> unseen_places() {
        std::vector<uint8_t*> places;
        for (Column& column : columns)
            for (int row = 0; row < column.down; row++) places.push_back(&column.cards[row]);
        for (int index = 0; index < stock_size; index++) places.push_back(&stock[index]);
        return places;
    }

    void shuffle_unseen(uint32_t seed) {
        std::mt19937 random(seed);
        const std::vector<uint8_t*> places = unseen_places();
        for (size_t size = places.size(); size > 1; size--)
            std::swap(*places[size - 1], *places[random() % size]);
    }
};
