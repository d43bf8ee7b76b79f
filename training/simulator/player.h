// This file defines a simulated player, which is the engine with settings that training can vary.
#pragma once

#include <cmath>

#include "engine/search.h"

constexpr int FLAT_WINNING_DIVISOR = 4;
// Beyond this value, a game teaches too little to be worth playing on.
constexpr int DECIDED = 5 * VALUE_SCALE;

inline float chance_of(int value) { return 1 / (1 + std::exp(-float(value) / VALUE_SCALE)); }

// These parameters define a player. The arrays are indexed by suit count.
struct PlayerParams {
    const Model* models[5];
    Budget budgets[5][STOCK_ROWS + 1];  // the second index is the rows left
    int fallback_budget;
    int follows_plans;  // plays at least half of each plan before searching again
    Noise noise;

    // Returns the same player with a flat budget, in which a table and a leaf count the same.
    PlayerParams with_budget(int work) const {
        PlayerParams params = *this;
        for (auto& by_rows : params.budgets)
            for (Budget& each : by_rows)
                each = {work, work / FLAT_WINNING_DIVISOR, 1, work, each.winning_value, each.surplus_divisor};
        return params;
    }
};

// A player searches positions with any parameters. Each thread has one.
class Player {
public:
    // Call this before each game, since the weights may have changed in place.
    void start_game() { cache.invalidate(); }

    // Prepares the evaluator for the position, and returns its table, which is valid until the next call.
    Table prepare(const Position& position, const PlayerParams& params) {
        return cache.prepare({position}, *params.models[View{position}.suits()], params.noise);
    }

    // Returns the table that is evaluated for a plan's last move. For a deal it is the table before the deal.
    Table leaf_of(const Position& position, const PlayerParams& params, Move move) {
        const Table table = prepare(position, params);
        return move.deals() ? table : table.after(move, cache.pool);
    }

    Decision decide(const Position& position, const PlayerParams& params) {
        const int suits = View{position}.suits(), rows_left = position.rows_left();
        return find_plan(planner, cache, prepare(position, params), rows_left, params.models[suits]->policy,
                         params.budgets[suits][rows_left], params.fallback_budget);
    }

    // Returns the uncalibrated chance of winning with the best plan.
    float chance(const Position& position, const PlayerParams& params) {
        if (!position.cards_left()) return 1;
        const Decision decision = decide(position, params);
        return decision.reaches_leaf ? chance_of(decision.value) : 0;
    }

    SearchCache cache;
    Planner planner{cache.pool, cache.evaluator};
};

// Returns how many of a decision's moves are played before the next search.
inline size_t moves_followed(const Decision& decision, const PlayerParams& params) {
    const size_t length = decision.moves.size();
    if (!params.follows_plans) return 1;
    return decision.is_exhaustive || length <= 2 ? length : (length + 1) / 2;
}
