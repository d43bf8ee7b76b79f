// This file plays a game and collects the policy's training examples.
#pragma once

#include "player.h"

// A policy example is a move that the planner could have made at one table on the way to its best leaf.
struct PolicyExample {
    MoveFeatures features;
    uint8_t is_first;  // marks the first move of each table
    uint8_t is_chosen;
    float importance;  // grows with the chance of winning that a small budget would have missed
};

constexpr float MIN_IMPORTANCE = 0.005;  // so that the policy does not forget the easy plans

// Adds an example for every move on offer at each table along the route.
inline void record_route(const Position& position, const Moves& route, float importance, StackPool& pool,
                         std::vector<PolicyExample>& examples) {
    Table table = View{position}.table(pool);
    for (Move chosen : route) {
        const size_t first = examples.size();
        bool is_chosen_listed = false;
        for_each_move(
            table, position.rows_left(), [](Move) {},
            [&](Move move, const MoveFeatures& features) {
                examples.push_back({features, examples.size() == first, move == chosen, importance});
                is_chosen_listed |= move == chosen;
            });
        if (!is_chosen_listed) examples.resize(first);
        table = table.after(chosen, pool);
    }
}

// Plays a game, and returns the examples from each of its searches.
inline std::vector<PolicyExample> policy_examples_in(Position position, const PlayerParams& params,
                                                     int small_budget, Player& player) {
    const PlayerParams quick = params.with_budget(small_budget);
    std::vector<PolicyExample> examples;
    while (position.cards_left()) {
        const Decision decision = player.decide(position, params);
        if (decision.moves.empty()) break;
        const float missed =
            std::max(chance_of(decision.value) - chance_of(player.decide(position, quick).value), 0.0f);
        record_route(position, decision.route, MIN_IMPORTANCE + missed, player.cache.pool, examples);
        for (size_t index = 0; index < moves_followed(decision, params); index++)
            position.play(decision.moves[index]);
    }
    return examples;
}
