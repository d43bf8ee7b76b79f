// This file estimates how the policy should change for the search to find its best leaves sooner.
#pragma once

#include <numeric>

#include "player.h"

// This holds, for each policy weight, how fast the search's chance of winning falls as the weight rises.
using PolicyGradient = std::array<float, MOVE_FEATURE_COUNT>;

// Returns the gradient with respect to each node's path cost. A leaf that beats all those found before it
// favours its own path, at the expense of the nodes that were reached at about the same time.
inline std::vector<float> node_gradients_of(const Planner& planner, Budget budget, float best) {
    constexpr int SOON_ENOUGH = 15;  // a leaf among this many first nodes is always found
    constexpr int MIN_SPAN = 10;     // in units of search cost
    const auto& nodes = planner.nodes();
    const int last = nodes.size() - 1;
    // `offsets` holds the differences between neighbours.
    std::vector<float> node_gradients(last + 1), offsets(last + 2);
    for (int evaluated = 0; const auto& leaf : planner.leaves()) {
        const int node = leaf.first_from, work = node + budget.work_per_leaf * evaluated++;
        const float chance = chance_of(leaf.value - budget.move_penalty * (nodes[node].edge.length + 1));
        const float gain = chance - best;
        if (evaluated == 1 || gain > 0) best = chance;
        if (gain <= 0 || node < SOON_ENOUGH) continue;
        // A leaf matters most when it is as likely found as missed, and when a little cost spans many nodes.
        const float found = float(budget.work) / (budget.work + work);
        const int early = node / 2, late = std::min(node * 2, last);
        const int span = nodes[late].edge.path_cost - nodes[early].edge.path_cost + MIN_SPAN;
        const float node_gradient = gain * found * (1 - found) * std::log(float(late) / early) / span;
        const int around = std::min(node / 3, last - node);
        node_gradients[node] += node_gradient;
        offsets[node - around] += node_gradient / (2 * around + 1);
        offsets[node + around + 1] -= node_gradient / (2 * around + 1);
    }
    double offset = 0;
    for (int node = 0; node <= last; node++) node_gradients[node] -= offset += offsets[node];
    return node_gradients;
}

// Adds a move's gradient to its features. Its cost is its own weight minus that of the table's likeliest
// move.
inline void add_move_gradient(const Table& table, int rows_left, Move move, const Policy& policy,
                              float node_gradient, PolicyGradient& gradient) {
    MoveFeatures own, likeliest;
    int least = INT32_MAX;
    for_each_move(
        table, rows_left, [](Move) {},
        [&](Move other, const MoveFeatures& features) {
            if (other == move) own = features;
            if (const int weight = weight_of(features, policy); weight < least)
                least = weight, likeliest = features;
        });
    for (int index = 0; index < MAX_MOVE_FEATURES; index++) {
        if (own[index] != NO_FEATURE) gradient[own[index]] += node_gradient;
        if (likeliest[index] != NO_FEATURE) gradient[likeliest[index]] -= node_gradient;
    }
}

// Adds the gradient of the player's last search, passing each node's share back along its path.
inline void add_search_gradient(const Position& position, const PlayerParams& params, Player& player,
                                PolicyGradient& gradient) {
    constexpr float NEGLIGIBLE = 1e-11;
    const auto& nodes = player.planner.nodes();
    const int suits = View{position}.suits(), rows_left = position.rows_left();
    const float by_dealing = rows_left ? chance_of(player.cache.evaluator.value(nodes[0].table, true)) : 0;
    std::vector<float> node_gradients =
        node_gradients_of(player.planner, params.budgets[suits][rows_left], by_dealing);
    for (int node = nodes.size() - 1; node > 0; node--) {
        if (std::abs(node_gradients[node]) < NEGLIGIBLE) continue;
        const auto edge = nodes[node].edge;
        node_gradients[edge.from] += node_gradients[node];
        add_move_gradient(nodes[edge.from].table, rows_left, edge.move, params.models[suits]->policy,
                          node_gradients[node], gradient);
    }
}

// Plays with a multiple of the budget, to see what the usual one would miss, until the game is decided.
inline PolicyGradient policy_gradient_in(Position position, const PlayerParams& params, int budget_factor,
                                         Player& player) {
    PlayerParams deep = params;
    for (auto& by_rows : deep.budgets)
        for (Budget& each : by_rows) each.work *= budget_factor;
    PolicyGradient gradient{};
    for (const int suits = View{position}.suits();
         position.cards_left() && View{position}.suits() == suits;) {
        const Decision decision = player.decide(position, deep);
        if (decision.moves.empty() || std::abs(decision.value) > DECIDED) break;
        if (!decision.route.empty() && !player.planner.ends_by_dealing())
            add_search_gradient(position, params, player, gradient);
        for (size_t index = 0; index < moves_followed(decision, params); index++)
            position.play(decision.moves[index]);
    }
    return gradient;
}
