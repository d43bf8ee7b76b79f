// Describes one column to the judge, as in solver/fair/column_facts.py.
#pragma once

#include "weights.h"

using Tally = std::array<uint8_t, TALLY_BYTES>;

struct Profile {
    Units total;  // of the column's own facts
    Cards cards, linked, in_reach, in_two, in_three;
    Cards run_heads, run_tails, near_heads, near_tails, needs;
    Tally tally;
    int toil, just_under, sequence_head, sequence_runs, sequence_footing;
};

inline Profile profile_of(const Stack& stack) {
    Profile profile{};
    profile.toil = FACE_DOWN_TOIL * stack.down;
    if (!stack.run) return profile;
    auto tally = [&](int kind, int card) { profile.tally[kind + (card & RANK)]++; };
    for (const Stack* part = &stack; part->run; part = part->below) {
        const Cards cards = bit(part->head + 1) - bit(part->top);
        profile.toil += RUN_TOIL[part->footing] + KING_TOIL * ((part->head & RANK) == KING);
        profile.cards |= cards;
        profile.linked |= cards ^ bit(part->head);
        profile.run_heads |= bit(part->head);
        profile.run_tails |= bit(part->top);
        const int sequences_above = stack.sequences - part->sequences;
        if (sequences_above < 3) profile.in_three = profile.cards;
        if (sequences_above < 2) profile.in_two = profile.cards;
        if (sequences_above < 1) {
            profile.in_reach = profile.cards;
            profile.near_heads = profile.run_heads;
            profile.near_tails = profile.run_tails;
            profile.just_under = part->below->top;
            profile.sequence_head = part->head;
            profile.sequence_footing = part->footing;
            profile.sequence_runs++;
        }
        if (part->footing == OTHER_SUIT) continue;
        profile.needs |= part->needs;
        if (part->footing != BARE_TABLE) tally(NEEDED, part->head + 1);
        if (part->footing == BREAK) tally(OFFERED, part->below->top);
    }
    tally(OFFERED, stack.top);
    tally(OFFERED_NOW, stack.top);
    tally(NEEDED_NOW, profile.sequence_head + 1);
    tally(OFFERED_NEXT, profile.just_under);
    return profile;
}

inline void column_facts(const Stack& stack, const Profile& profile, auto note) {
    if (!stack.run) {
        if (stack.down) note(TURNING(stack.down));
        return;
    }
    int breaks = 0, length = 0;
    for (const Stack* part = &stack; part->run; part = part->below) {
        const int rank = part->head & RANK, under = part->below->top & RANK;
        length += part->run;
        note(RUN(part != &stack, part->run));
        if (part->run > 1) note(BURIED_RUN((part->run + 1) / 3, breaks));
        if (rank == KING && part->footing != BARE_TABLE) note(STUCK_KING(stack.down, part->below->runs));
        if (part->footing == OTHER_SUIT) {
            note(MIXED(stack.down, breaks));
            note(MIXED_RANK(rank));
            continue;
        }
        note(SEQUENCE(breaks, std::exchange(length, 0)));
        if (part->footing == BREAK) {
            note(STRAY(breaks, rank));
            note(BLOCKED(breaks, under));
            note(STEP(rank - under));
            breaks++;
        } else {
            note(BASE(stack.down, breaks, rank));
        }
    }
    note(TOP(stack.top & RANK));
    note(SHAPE(stack.down, breaks));
    note(RUNS(stack.down, stack.runs));
    note(DEPTH(stack.down, stack.runs));
    note(LAST_SEQUENCE(profile.sequence_footing, profile.sequence_runs, breaks));
}
