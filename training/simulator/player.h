// The hint, as in solver/fair/adviser.py.
#pragma once

#include "planner.h"
#include "position.h"
#include "rescue.h"

constexpr int PLAIN_SURE_DIVISOR = 4;
constexpr int DECIDED = 5 * ONE;  // beyond this value a game teaches too little for its cost

inline float chance_of(int value) { return 1 / (1 + std::exp(-float(value) / ONE)); }

// Who plays. The arrays are by suit count.
struct Style {
    const Weights* weights[5];
    Budget budgets[5][STOCK_ROWS + 1];  // and by rows left
    int rescue_budget;
    int is_hasty;  // follows much of a plan before it thinks again
    Whim whim;

    // The same player, with another budget of tables and endings, which count alike.
    Style with_budget(int work) const {
        Style style = *this;
        for (auto& by_rows : style.budgets)
            for (Budget& each : by_rows)
                each = {work, work / PLAIN_SURE_DIVISOR, 1, work, each.sure_value, each.move_cost};
        return style;
    }
};

// A plan whose route is empty came from the last resort.
struct Decision : Plan {
    bool reaches_ending;

    float chance() const { return chance_of(value); }
};

class Player {
public:
    // The weights that an earlier game used may have changed since.
    void start_game() { weights_ = nullptr; }

    // Prepares the judge. Tables are good until the next look.
    Table look_at(const Position& position, const Style& style) {
        const Weights* weights = style.weights[position.suits()];
        if (std::exchange(weights_, weights) != weights || stacker.size() > STACKS_KEPT) {
            stacker.clear();
            judge.forget();
        }
        judge.prepare(*weights, {position.rows_left(), position.unseen()}, style.whim);
        return position.table(stacker);
    }

    // No moves mean a dead end.
    Decision decide(const Position& position, const Style& style) {
        Table table = look_at(position, style);
        const Budget budget = style.budgets[position.suits()][position.rows_left()];
        if (auto plan = planner.best_plan(table, position.rows_left(), *weights_, budget))
            return {*plan, true};
        auto [moves, gets_out] = way_out(table, style.rescue_budget, stacker);
        for (Move move : moves) table = table.after(move, stacker);
        return {{moves, {}, table, gets_out ? judge.value(table, false) : HOPELESS, true}, gets_out};
    }

    Stacker stacker;
    Judge judge;
    Planner planner{stacker, judge};

private:
    static constexpr size_t STACKS_KEPT = 2000;  // more would not stay in the processor's cache

    const Weights* weights_ = nullptr;
};

// How many of a decision's moves are played before the next one.
inline size_t moves_followed(const Decision& decision, const Style& style) {
    const size_t length = decision.moves.size();
    if (!style.is_hasty) return 1;
    return decision.is_settled || length <= 2 ? length : (length + 1) / 2;
}
