// This file describes the moment before a new card shows.
#pragma once

#include "position.h"

// A pending reveal is a position and the move that will show a new card in it.
struct PendingReveal {
    Position position;
    Move move;

    Position after() const {
        Position next = position;
        next.play(move);
        return next;
    }

    // Returns the card that the move turns, or null.
    uint8_t* turned_card() {
        const Position next = after();
        for (int index = 0; index < COLUMNS && !move.deals(); index++)
            if (next.columns[index].down < position.columns[index].down)
                return &position.columns[index].cards[next.columns[index].down];
        return nullptr;
    }
};
