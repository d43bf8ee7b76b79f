// This file computes the features of one column. It mirrors column_features.py.
#pragma once

#include "network.h"
#include "stacks.h"

using Tally = std::array<uint8_t, TALLY_BYTES>;

struct ColumnSummary {
    Units total;  // the input to the hidden layer from the column's own features
    Cards cards, linked, in_last_sequence, in_last_two, in_last_three;
    Cards run_heads, run_tails, near_heads, near_tails, needed_ranks;
    Tally tally;
    int obstruction, under_card, sequence_head, sequence_runs, sequence_support;
};

inline ColumnSummary summary_of(const Stack& stack) {
    ColumnSummary summary{};
    summary.obstruction = FACE_DOWN_OBSTRUCTION * stack.down;
    if (!stack.run) return summary;
    auto tally = [&](int kind, int card) { summary.tally[kind + (card & RANK)]++; };
    for (const Stack* part = &stack; part->run; part = part->below) {
        const Cards cards = bit(part->head + 1) - bit(part->top);
        summary.obstruction +=
            RUN_OBSTRUCTION[part->support] + KING_OBSTRUCTION * ((part->head & RANK) == KING);
        summary.cards |= cards;
        summary.linked |= cards ^ bit(part->head);
        summary.run_heads |= bit(part->head);
        summary.run_tails |= bit(part->top);
        const int sequences_above = stack.sequences - part->sequences;
        if (sequences_above < 3) summary.in_last_three = summary.cards;
        if (sequences_above < 2) summary.in_last_two = summary.cards;
        if (sequences_above < 1) {
            summary.in_last_sequence = summary.cards;
            summary.near_heads = summary.run_heads;
            summary.near_tails = summary.run_tails;
            summary.under_card = part->below->top;
            summary.sequence_head = part->head;
            summary.sequence_support = part->support;
            summary.sequence_runs++;
        }
        if (part->support == OTHER_SUIT) continue;
        summary.needed_ranks |= part->needed_ranks;
        if (part->support != COLUMN_BOTTOM) tally(NEEDED, part->head + 1);
        if (part->support == BREAK) tally(OFFERED, part->below->top);
    }
    tally(OFFERED, stack.top);
    tally(OFFERED_NOW, stack.top);
    tally(NEEDED_NOW, summary.sequence_head + 1);
    tally(OFFERED_NEXT, summary.under_card);
    return summary;
}

// Calls `emit` with the index of each active feature.
inline void column_features(const Stack& stack, const ColumnSummary& summary, auto emit) {
    if (!stack.run) {
        if (stack.down) emit(TURNING(stack.down));
        return;
    }
    int breaks = 0, length = 0;
    for (const Stack* part = &stack; part->run; part = part->below) {
        const int rank = part->head & RANK, under = part->below->top & RANK;
        length += part->run;
        emit(RUN(part != &stack, part->run));
        if (part->run > 1) emit(BURIED_RUN((part->run + 1) / 3, breaks));
        if (rank == KING && part->support != COLUMN_BOTTOM) emit(STUCK_KING(stack.down, part->below->runs));
        if (part->support == OTHER_SUIT) {
            emit(SUIT_CHANGE(stack.down, breaks));
            emit(SUIT_CHANGE_RANK(rank));
            continue;
        }
        emit(SEQUENCE(breaks, std::exchange(length, 0)));
        if (part->support == BREAK) {
            emit(BREAK_UPPER(breaks, rank));
            emit(BREAK_LOWER(breaks, under));
            emit(BREAK_STEP(rank - under));
            breaks++;
        } else {
            emit(BASE(stack.down, breaks, rank));
        }
    }
    emit(TOP(stack.top & RANK));
    emit(SHAPE(stack.down, breaks));
    emit(RUNS(stack.down, stack.runs));
    emit(DEPTH(stack.down, stack.runs));
    emit(LAST_SEQUENCE(summary.sequence_support, summary.sequence_runs, breaks));
}
