// Describes what spans the columns to the judge, as in solver/fair/table_facts.py.
#pragma once

#include "cascade.h"
#include "column_facts.h"
#include "prospects.h"

// The columns' profiles, put together.
struct Overview {
    Cards tops = 0, loose_heads = 0, just_under = 0, cards = 0, linked = 0, in_reach = 0, in_two = 0,
          in_three = 0;
    Cards run_heads = 0, run_tails = 0, near_heads = 0, near_tails = 0;
    Cards awaited[BREAK] = {};  // the ranks that would take a lone run, by its footing
    Cards top_ranks = 0, twin_ranks = 0;
    Tally tally{};
    int gaps = 0, easiest[3] = {INT32_MAX, INT32_MAX, INT32_MAX};

    explicit Overview(const Table& table) {
        for (const Stack* stack : table.stacks) {
            const Profile& profile = *stack->profile;
            int toil = profile.toil;
            for (int& least : easiest) toil = std::max(toil, std::exchange(least, std::min(least, toil)));
            gaps += !stack->height;
            if (!stack->run) continue;
            tops |= bit(stack->top);
            loose_heads |= Cards{stack->footing != OTHER_SUIT} << stack->head;
            awaited[stack->footing % BREAK] |= stack->footing < BREAK ? profile.needs : 0;
            just_under |= bit(profile.just_under);
            cards |= profile.cards;
            linked |= profile.linked;
            in_reach |= profile.in_reach;
            in_two |= profile.in_two;
            in_three |= profile.in_three;
            run_heads |= profile.run_heads;
            run_tails |= profile.run_tails;
            near_heads |= profile.near_heads;
            near_tails |= profile.near_tails;
            twin_ranks |= top_ranks & bit(stack->top & RANK);
            top_ranks |= bit(stack->top & RANK);
            for (int index = 0; index < TALLY_BYTES; index++) tally[index] += profile.tally[index];
        }
    }
};

inline void move_facts(const Table& table, const Overview& all, const Prospects& prospects, bool deals,
                       auto note) {
    const Cards top_ranks = all.top_ranks, loose_ranks = ranks_in(all.loose_heads);
    const Cards near_ranks = ranks_in(all.just_under) | top_ranks;
    auto landing = [&](int card) {
        const int parent = (card & RANK) + 1;
        return has(near_ranks, parent) + has(top_ranks, parent) + has(all.tops, card + 1);
    };
    for (const Stack* stack : table.stacks) {
        if (!stack->run) continue;
        const Profile& profile = *stack->profile;
        const int head = profile.sequence_head, footing = profile.sequence_footing,
                  runs = profile.sequence_runs;
        const int unplaced = count(profile.needs & ~top_ranks), goes = landing(head);
        note(RUN_MOVE(deals, stack->footing, landing(stack->head)));
        note(CLEARING(deals, stack->down, stack->sequences, unplaced, stack->runs - stack->sequences));
        if (runs > 1) note(SEQUENCE_MOVE(deals, goes, runs, footing));
        if (footing == BREAK) {
            const int child = profile.just_under - 1;
            const int wanted = has(all.loose_heads, child) + has(loose_ranks, child & RANK);
            note(OPENS(goes - NEARLY, landing(profile.just_under), wanted));
        } else if ((head & RANK) != KING) {
            note(TAKERS(deals, footing, runs, prospects.unseen_pairs((head & RANK) + 1)));
        }
    }
}

inline void suit_facts(const Overview& all, int rows_left, auto note) {
    for (int shift = 0; shift < CODES; shift += RANK + 1) {
        const Cards suit = (bit(KING + 1) - bit(ACE)) << shift;
        if (!(all.cards & suit)) continue;
        const int missing = RUN_LENGTH - count(all.cards & suit);
        const int links = count(all.linked & suit), reached = count(all.in_reach & suit);
        note(SUIT_LINKS(!missing, links));
        note(SUIT_IN_REACH(reached));
        if (missing < 3) note(SUIT_PIECES(missing, rows_left, RUN_LENGTH - 1 - links));
        if (!missing)
            note(SUIT_DIGGING(3 * RUN_LENGTH - reached - count(all.in_two & suit) -
                              count(all.in_three & suit)));
    }
}

inline void cascade_facts(const Table& table, const Overview& all, const Prospects& prospects, auto note) {
    const Cascade cascade(table, all.top_ranks, all.gaps);
    const Cards free = cascade.free_ranks, twins = all.twin_ranks | cascade.freed_twice;
    const Cards used_up = cascade.used_twice | (cascade.used & ~twins);
    note(CASCADE(all.gaps, cascade.turns, cascade.gaps - all.gaps));
    note(CASCADE_MENDS(cascade.mends, count(cascade.used_twice & ~twins)));
    note(CASCADE_FREES(count(free)));
    note(CASCADE_SPARES(count(free & ~used_up)));
    for (const Stack* stack : cascade.stuck()) {
        const int pairs = prospects.unseen_pairs(std::countr_zero(stack->needs));
        const int takers = stack->needs & free ? 3 : std::min(pairs, 2);
        note(STUCK((stack->down + 1) / 2, stack->sequences, lifts(*stack, free, cascade.gaps), takers));
    }
}

// Every stack must have its profile.
inline void table_facts(const Table& table, const Prospects& prospects, bool deals, auto note) {
    const Overview all(table);
    const Cards top_ranks = all.top_ranks;
    note(STAGE(prospects.rows_left, deals));
    note(GAPS(deals, all.gaps));
    note(TOP_RANKS(deals, count(top_ranks)));
    note(FINISHED((DECK_SIZE - table.cards() - COLUMNS * prospects.rows_left) / RUN_LENGTH));
    for (int place = 0; place < 3; place++) note(EASIEST(place, all.easiest[place]));
    note(ROOM(deals, all.gaps + count(all.awaited[BARE_TABLE] & top_ranks),
              count(all.awaited[FACE_DOWN] & top_ranks)));
    note(NEAR_JOINS(deals, all.gaps, count(all.near_heads << 1 & all.near_tails)));
    note(FAR_JOINS(count(all.run_heads << 1 & all.run_tails)));
    move_facts(table, all, prospects, deals, note);
    suit_facts(all, prospects.rows_left, note);
    for (int parent = ACE + 1; parent <= KING; parent++) {
        auto tally = [&](int kind) { return int(all.tally[kind + parent]); };
        note(DEMAND(tally(NEEDED) - tally(OFFERED), prospects.unseen_pairs(parent), tally(OFFERED_NOW)));
        note(NEAR_DEMAND(deals, tally(NEEDED_NOW), tally(OFFERED_NOW), tally(OFFERED_NEXT)));
    }
    if (!deals) cascade_facts(table, all, prospects, note);
    if (!prospects.unseen_total) return;
    note(NEW_CARD_FITS(deals || all.gaps, prospects.odds_of(top_ranks >> 1)));
    note(NEW_CARD_TAKES(deals || all.gaps, prospects.odds_of(ranks_in(all.loose_heads) << 1)));
    for (int footing : {FACE_DOWN, BARE_TABLE})
        note(NEW_CARD_FREES(deals, footing, all.gaps, prospects.odds_of(all.awaited[footing])));
}
