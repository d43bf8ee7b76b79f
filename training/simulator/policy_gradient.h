// This file works out how the policy should change, so that searches find their good leaves with less work.
//
// An *improvement* is a leaf that is better than all that the search found before it. It comes sooner if its
// path costs less, or if the paths to its *rivals*, the nodes reached at about the same time, cost more. The
// loss is therefore the cost of each improvement's path, minus the mean cost of its rivals' paths.
#pragma once

#include <numeric>

#include "player.h"

using PolicyGradient = std::array<float, MOVE_FEATURE_COUNT>;

constexpr float RIVAL_RATIO = 1.5;       // a rival comes at most this many times sooner or later
constexpr float FIRST_LEAF_GAIN = 0.02;  // in chance: what a leaf is taken to be worth compared with none
constexpr float GAIN_EXPONENT = 0.7;     // below 1, so that a few great gains do not drown out the rest
constexpr float EASY_WORK = 60;          // an improvement that took less work than this counts for little

// Returns the gradient of the loss with respect to the path cost of each node of the last search.
inline std::vector<float> gradient_at_paths(const Planner& planner, Budget budget, bool is_exhaustive) {
    const int size = planner.nodes().size();
    std::vector<float> gradient(size), work(size, 1), work_before(size + 1);
    for (const Planner::Leaf& leaf : planner.leaves()) work[leaf.found_at] += WORK_PER_LEAF;
    std::partial_sum(work.begin(), work.end(), work_before.begin() + 1);

    std::optional<float> best;
    for (const auto [edge, value, node] : planner.leaves()) {
        const float chance = chance_of(budget.score(value, edge.length));
        const float gain = best ? chance - *best : FIRST_LEAF_GAIN;
        if (gain <= 0) continue;
        best = chance;
        // If the search was cut short, the later rivals may be missing, so as many earlier ones are left out.
        const float ratio = is_exhaustive ? RIVAL_RATIO : std::min(RIVAL_RATIO, size / (node + 1.0f));
        const int first = node / ratio, end = std::min<int>(node * ratio + 1, size);
        const float importance =
            std::pow(gain, GAIN_EXPONENT) * work_before[node] / (work_before[node] + EASY_WORK);
        gradient[node] += importance;
        for (int rival = first; rival < end; rival++)
            gradient[rival] -= importance * work[rival] / (work_before[end] - work_before[first]);
    }
    return gradient;
}

// A feature list sums a move's weights as `Weight` does, and also remembers the features.
struct FeatureList : Weight {
    static constexpr int MOST = 64;  // far more than any move has

    int size = 0;
    int16_t features[MOST];

    void add(auto... more) {
        Weight::add(more...);
        ((features[size++] = more), ...);
    }

    void add_to(PolicyGradient& gradient, float amount) const {
        for (int feature : std::span(features, size)) gradient[feature] += amount;
    }
};

// Adds the gradient of a move's cost, times `amount`. It ignores the limit on a cost.
inline void add_cost_gradient(const Table& table, Move move, int rows_left, const Policy& policy,
                              float amount, PolicyGradient& gradient) {
    const FeatureList empty{{&policy}};
    FeatureList lightest = empty;
    auto on_other_move = [&](Move other, const FeatureList& features) {
        if (other == move) features.add_to(gradient, amount);
        if (features.total < lightest.total) lightest = features;
    };
    for_each_move(table, rows_left, empty, [](Move) {}, on_other_move);
    lightest.add_to(gradient, -amount);
}

// Plays a game, and adds the gradient of the loss in each of its searches.
inline void add_game_gradient(Position position, const PlayerParams& params, Player& player,
                              PolicyGradient& gradient) {
    while (position.cards_left()) {
        const Decision decision = player.decide(position, params);
        if (decision.moves.empty()) break;
        if (!player.planner.ends_by_dealing()) {
            const int suits = View{position}.suits(), rows_left = position.rows_left();
            const auto& nodes = player.planner.nodes();
            std::vector<float> amounts =
                gradient_at_paths(player.planner, params.budgets[suits][rows_left], decision.is_exhaustive);
            // A move is on the path of every node beyond it, and those all come later in the list.
            for (size_t index = nodes.size() - 1; index; index--) {
                if (!amounts[index]) continue;
                const Planner::Edge edge = nodes[index].edge;
                amounts[edge.from] += amounts[index];
                add_cost_gradient(nodes[edge.from].table, edge.move, rows_left, params.models[suits]->policy,
                                  amounts[index], gradient);
            }
        }
        for (size_t index = 0; index < moves_followed(decision, params); index++)
            position.play(decision.moves[index]);
    }
}
