// This file measures how lucky a game's new cards were. Luck averages zero for any player who does not peek,
// so subtracting it from the results leaves the win rate as it is and removes most of its variance.
#pragma once

#include "player.h"
#include "reveal.h"

constexpr int LUCK_ROWS = 48;  // how many other rows a dealt row is compared with

// Returns the mean chance after the reveal, over the cards that it might show.
inline float expected_chance(PendingReveal reveal, const PlayerParams& params, Player& player,
                             std::mt19937& random) {
    float total = 0;
    if (reveal.move.deals()) {
        for (int sample = 0; sample < LUCK_ROWS; sample++) {
            reveal.position.shuffle_unseen(random());
            total += player.chance(reveal.after(), params);
        }
        return total / LUCK_ROWS;
    }
    const std::vector<uint8_t*> places = reveal.position.unseen_places();
    uint8_t* turned = reveal.turned_card();
    std::array<std::optional<float>, CODES> chances;  // by card
    for (uint8_t* place : places) {
        std::swap(*turned, *place);
        std::optional<float>& chance = chances[*turned];
        if (!chance) chance = player.chance(reveal.after(), params);
        total += *chance;
        std::swap(*turned, *place);
    }
    return total / places.size();
}

// Returns the sum, over the moves that show a card, of the chance after the move minus the expected chance.
inline float luck_in(Position position, std::span<const Move> moves, const PlayerParams& params,
                     Player& player, uint32_t seed) {
    std::mt19937 random(seed);
    float luck = 0;
    for (Move move : moves) {
        PendingReveal reveal{position, move};
        position.play(move);
        if (move.deals() || reveal.turned_card())
            luck += player.chance(position, params) - expected_chance(reveal, params, player, random);
    }
    return luck;
}
