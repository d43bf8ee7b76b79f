// Plays a game, and works out how each effort should change for the search to find its best endings sooner.
#pragma once

#include <numeric>

#include "player.h"

// For each trait: as its weight rises, how fast the search's chance of winning falls.
using Slopes = std::array<float, TRAIT_COUNT>;

// An ending that beats all those found before it pulls its own path forwards, and pushes back the tables that
// were reached at about the same time. Gives the pull on each table.
inline std::vector<float> pulls_of(const Planner& planner, Budget budget, float best) {
    constexpr int SOON_ENOUGH = 15;  // tables
    constexpr int LEAST_SPAN = 10;   // of effort
    const auto& reached = planner.reached();
    const int last = reached.size() - 1;
    std::vector<float> pulls(last + 1), pushes(last + 2);  // the pushes as differences
    for (int judged = 0; const auto& ending : planner.endings()) {
        const int at = ending.first_from, work = at + budget.ending_cost * judged++;
        const float worth = chance_of(ending.value - budget.move_cost * (reached[at].link.length + 1));
        const float gain = worth - best;
        if (judged == 1 || gain > 0) best = worth;
        if (gain <= 0 || at < SOON_ENOUGH) continue;
        // It matters most if it is as likely found as missed, and if a little effort is a lot of tables.
        const float found = float(budget.work) / (budget.work + work);
        const int early = at / 2, late = std::min(at * 2, last);
        const int span = reached[late].link.effort - reached[early].link.effort + LEAST_SPAN;
        const float pull = gain * found * (1 - found) * std::log(float(late) / early) / span;
        const int around = std::min(at / 3, last - at);
        pulls[at] += pull;
        pushes[at - around] += pull / (2 * around + 1);
        pushes[at + around + 1] -= pull / (2 * around + 1);
    }
    double push = 0;
    for (int at = 0; at <= last; at++) pulls[at] -= push += pushes[at];
    return pulls;
}

// A move's effort is its own weight, less that of the likeliest move at its table.
inline void pull_move(const Table& table, int rows_left, Move move, const Weights& weights, float pull,
                      Slopes& slopes) {
    Traits own, likeliest;
    int least = INT32_MAX;
    each_option(
        table, rows_left, [](Move) {},
        [&](Move option, const Traits& traits) {
            if (option == move) own = traits;
            if (const int weight = weight_of(traits, weights); weight < least)
                least = weight, likeliest = traits;
        });
    for (int index = 0; index < MOST_TRAITS; index++) {
        if (own[index] != NO_TRAIT) slopes[own[index]] += pull;
        if (likeliest[index] != NO_TRAIT) slopes[likeliest[index]] -= pull;
    }
}

inline void note_search(const Position& position, const Style& style, Player& player, Slopes& slopes) {
    constexpr float NEGLIGIBLE = 1e-11;
    const auto& reached = player.planner.reached();
    const int suits = position.suits(), rows_left = position.rows_left();
    const float by_dealing = rows_left ? chance_of(player.judge.value(reached[0].table, true)) : 0;
    std::vector<float> pulls = pulls_of(player.planner, style.budgets[suits][rows_left], by_dealing);
    for (int at = reached.size() - 1; at > 0; at--) {
        if (std::abs(pulls[at]) < NEGLIGIBLE) continue;
        const auto link = reached[at].link;
        pulls[link.from] += pulls[at];
        pull_move(reached[link.from].table, rows_left, link.move, *style.weights[suits], pulls[at], slopes);
    }
}

// Searches harder than `style` does, to see what that would miss. It stops once the game is not in doubt.
inline Slopes slopes_in(Position position, const Style& style, int thoroughness, Player& player) {
    Style thorough = style;
    for (auto& by_rows : thorough.budgets)
        for (Budget& each : by_rows) each.work *= thoroughness;
    Slopes slopes{};
    for (const int suits = position.suits(); position.cards_left() && position.suits() == suits;) {
        const Decision decision = player.decide(position, thorough);
        if (decision.moves.empty() || std::abs(decision.value) > DECIDED) break;
        if (!decision.route.empty() && !player.planner.ends_by_dealing())
            note_search(position, style, player, slopes);
        for (size_t index = 0; index < moves_followed(decision, style); index++)
            position.play(decision.moves[index]);
    }
    return slopes;
}
