// This file shortens a plan so that it moves no cards twice in a row and turns its card early. It mirrors
// reordering.py.
#pragma once

#include "stacks.h"

inline Moves merge_double_moves(const Table& start, const Moves& plan, StackPool& pool) {
    Moves merged{plan[0]};
    for (Move move : std::span(plan).subspan(1)) {
        Move& last = merged.back();
        if (move.source == last.target && move.size == last.size && move.target != last.source) {
            Table before = start;
            for (Move earlier : std::span(merged).first(merged.size() - 1))
                before = before.after(earlier, pool);
            if (before.after(last, pool)[last.target].height > before[last.target].height) {
                last.target = move.target;
                continue;
            }
        }
        merged.push_back(move);
    }
    return merged;
}

inline bool is_sideways(const Table& table, Move move) {
    const Stack& source = table[move.source];
    return move.size < source.run ||
           (source.support == OTHER_SUIT && table[move.target].top != source.head + 1);
}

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
