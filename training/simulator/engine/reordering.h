// This file shortens a plan so that it turns its card as early as possible. It mirrors reordering.py.
#pragma once

#include "stacks.h"

inline Moves turn_card_first(const Table& start, const Moves& plan) {
    Moves needed;
    unsigned touched = 0;
    for (auto move = plan.rbegin(); move != plan.rend(); ++move) {
        const unsigned columns = 1 << move->source | 1 << move->target;
        if (touched && !(touched & columns)) continue;
        touched |= columns;
        needed.insert(needed.begin(), *move);
    }
    const Stack& first = start[needed[0].source];
    const bool is_irreversible =
        needed[0].size == first.run && (first.support == BREAK || first.support == FACE_DOWN);
    return is_irreversible ? needed : plan;
}
