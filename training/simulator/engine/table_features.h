// This file computes the features that span columns. It mirrors table_features.py.
#pragma once

#include "cascade.h"
#include "column_features.h"
#include "unseen_features.h"

// A table summary combines the summaries of all the columns.
struct TableSummary {
    Cards tops = 0, loose_heads = 0, under_card = 0, cards = 0, linked = 0, in_last_sequence = 0,
          in_last_two = 0, in_last_three = 0;
    Cards run_heads = 0, run_tails = 0, near_heads = 0, near_tails = 0;
    Cards lone_run_parents[BREAK] = {};  // by support: the ranks that would take a column's only run
    Cards top_ranks = 0, repeated_ranks = 0;
    Tally tally{};
    int gaps = 0, easiest[3] = {INT32_MAX, INT32_MAX, INT32_MAX};

    explicit TableSummary(const Table& table) {
        for (const Stack* stack : table.stacks) {
            const ColumnSummary& summary = *stack->summary;
            int obstruction = summary.obstruction;
            for (int& least : easiest)
                obstruction = std::max(obstruction, std::exchange(least, std::min(least, obstruction)));
            gaps += !stack->height;
            if (!stack->run) continue;
            tops |= bit(stack->top);
            loose_heads |= Cards{stack->support != OTHER_SUIT} << stack->head;
            lone_run_parents[stack->support % BREAK] |= stack->support < BREAK ? summary.needed_ranks : 0;
            under_card |= bit(summary.under_card);
            cards |= summary.cards;
            linked |= summary.linked;
            in_last_sequence |= summary.in_last_sequence;
            in_last_two |= summary.in_last_two;
            in_last_three |= summary.in_last_three;
            run_heads |= summary.run_heads;
            run_tails |= summary.run_tails;
            near_heads |= summary.near_heads;
            near_tails |= summary.near_tails;
            repeated_ranks |= top_ranks & bit(stack->top & RANK);
            top_ranks |= bit(stack->top & RANK);
            for (int index = 0; index < TALLY_BYTES; index++) tally[index] += summary.tally[index];
        }
    }
};

inline void mobility_features(const Table& table, const TableSummary& overall, const UnseenCards& unseen,
                              bool deals, auto emit) {
    const Cards top_ranks = overall.top_ranks, loose_ranks = ranks_in(overall.loose_heads);
    const Cards near_ranks = ranks_in(overall.under_card) | top_ranks;
    auto landing = [&](int card) {
        const int parent = (card & RANK) + 1;
        return has(near_ranks, parent) + has(top_ranks, parent) + has(overall.tops, card + 1);
    };
    for (const Stack* stack : table.stacks) {
        if (!stack->run) continue;
        const ColumnSummary& summary = *stack->summary;
        const int head = summary.sequence_head, support = summary.sequence_support,
                  runs = summary.sequence_runs;
        const int unplaced = count(summary.needed_ranks & ~top_ranks), place = landing(head);
        emit(RUN_MOVE(deals, stack->support, landing(stack->head)));
        emit(CLEARING(deals, stack->down, stack->sequences, unplaced, stack->runs - stack->sequences));
        if (runs > 1) emit(SEQUENCE_MOVE(deals, place, runs, support));
        if (support == BREAK) {
            const int child = summary.under_card - 1;
            const int wanted = has(overall.loose_heads, child) + has(loose_ranks, child & RANK);
            emit(UNDER_SEQUENCE(place - ONCE_UNCOVERED, landing(summary.under_card), wanted));
        } else if ((head & RANK) != KING) {
            emit(UNSEEN_PARENTS(deals, support, runs, unseen.pairs((head & RANK) + 1)));
        }
    }
}

inline void suit_features(const TableSummary& overall, int rows_left, auto emit) {
    for (int shift = 0; shift < CODES; shift += RANK + 1) {
        const Cards suit = (bit(KING + 1) - bit(ACE)) << shift;
        if (!(overall.cards & suit)) continue;
        const int missing = RUN_LENGTH - count(overall.cards & suit);
        const int links = count(overall.linked & suit), reached = count(overall.in_last_sequence & suit);
        emit(SUIT_LINKS(!missing, links));
        emit(SUIT_IN_REACH(reached));
        if (missing < 3) emit(SUIT_PIECES(missing, rows_left, RUN_LENGTH - 1 - links));
        if (!missing)
            emit(SUIT_DEPTH(3 * RUN_LENGTH - reached - count(overall.in_last_two & suit) -
                            count(overall.in_last_three & suit)));
    }
}

inline void cascade_features(const Table& table, const TableSummary& overall, const UnseenCards& unseen,
                             auto emit) {
    const Cascade cascade(table, overall.top_ranks, overall.gaps);
    const Cards free = cascade.free_ranks, repeated = overall.repeated_ranks | cascade.freed_twice;
    const Cards used_up = cascade.used_twice | (cascade.used & ~repeated);
    emit(CASCADE(overall.gaps, cascade.turns, cascade.gaps - overall.gaps));
    emit(CASCADE_BREAKS(cascade.breaks_removed, count(cascade.used_twice & ~repeated)));
    emit(CASCADE_FREES(count(free)));
    emit(CASCADE_SPARES(count(free & ~used_up)));
    for (const Stack* stack : cascade.stuck()) {
        const int pairs = unseen.pairs(std::countr_zero(stack->needed_ranks));
        const int parents = stack->needed_ranks & free ? 3 : std::min(pairs, 2);
        emit(STUCK((stack->down + 1) / 2, stack->sequences, can_park_runs(*stack, free, cascade.gaps),
                   parents));
    }
}

// Calls `emit` with the index of each active feature. Every stack must already have its summary.
inline void table_features(const Table& table, const UnseenCards& unseen, bool deals, auto emit) {
    const TableSummary overall(table);
    const Cards top_ranks = overall.top_ranks;
    emit(STAGE(unseen.rows_left, deals));
    emit(GAPS(deals, overall.gaps));
    emit(TOP_RANKS(deals, count(top_ranks)));
    emit(FINISHED((DECK_SIZE - table.cards() - COLUMNS * unseen.rows_left) / RUN_LENGTH));
    for (int place = 0; place < 3; place++) emit(LEAST_OBSTRUCTED(place, overall.easiest[place]));
    emit(WITHIN_ONE_MOVE(deals, overall.gaps + count(overall.lone_run_parents[COLUMN_BOTTOM] & top_ranks),
                         count(overall.lone_run_parents[FACE_DOWN] & top_ranks)));
    emit(NEAR_JOINS(deals, overall.gaps, count(overall.near_heads << 1 & overall.near_tails)));
    emit(FAR_JOINS(count(overall.run_heads << 1 & overall.run_tails)));
    mobility_features(table, overall, unseen, deals, emit);
    suit_features(overall, unseen.rows_left, emit);
    for (int parent = ACE + 1; parent <= KING; parent++) {
        auto tally = [&](int kind) { return int(overall.tally[kind + parent]); };
        emit(DEMAND(tally(NEEDED) - tally(OFFERED), unseen.pairs(parent), tally(OFFERED_NOW)));
        emit(NEAR_DEMAND(deals, tally(NEEDED_NOW), tally(OFFERED_NOW), tally(OFFERED_NEXT)));
    }
    if (!deals) cascade_features(table, overall, unseen, emit);
    if (!unseen.size) return;
    emit(NEW_CARD_FITS(deals || overall.gaps, unseen.odds_of(top_ranks >> 1)));
    emit(NEW_CARD_TAKES(deals || overall.gaps, unseen.odds_of(ranks_in(overall.loose_heads) << 1)));
    for (int support : {FACE_DOWN, COLUMN_BOTTOM})
        emit(NEW_CARD_FREES(deals, support, overall.gaps, unseen.odds_of(overall.lone_run_parents[support])));
}
