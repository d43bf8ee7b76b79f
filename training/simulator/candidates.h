// Plays a game, and writes down what the efforts can learn from it.
#pragma once

#include "player.h"

// A move that the planner could have made at one table on the way to its best ending.
struct Candidate {
    Traits traits;
    uint8_t is_first;  // at its table
    uint8_t is_chosen;
    float stake;  // the chance of winning that a small budget would have missed
};

constexpr float LEAST_STAKE = 0.005;  // easy plans must stay easy

inline void note_route(const Position& position, const Moves& route, float stake, Stacker& stacker,
                       std::vector<Candidate>& candidates) {
    Table table = position.table(stacker);
    for (Move chosen : route) {
        const size_t first = candidates.size();
        bool goes_on = false;
        each_option(
            table, position.rows_left(), [](Move) {},
            [&](Move move, const Traits& traits) {
                candidates.push_back({traits, candidates.size() == first, move == chosen, stake});
                goes_on |= move == chosen;
            });
        if (!goes_on) candidates.resize(first);
        table = table.after(chosen, stacker);
    }
}

inline std::vector<Candidate> candidates_in(Position position, const Style& style, int small_budget,
                                            Player& player) {
    const Style quick = style.with_budget(small_budget);
    std::vector<Candidate> candidates;
    while (position.cards_left()) {
        const Decision decision = player.decide(position, style);
        if (decision.moves.empty()) break;
        const float missed = std::max(decision.chance() - player.decide(position, quick).chance(), 0.0f);
        note_route(position, decision.route, LEAST_STAKE + missed, player.stacker, candidates);
        for (size_t index = 0; index < moves_followed(decision, style); index++)
            position.play(decision.moves[index]);
    }
    return candidates;
}
