// This file computes the features of the unseen cards. It mirrors unseen_features.py.
#pragma once

#include "stacks.h"

// The unseen cards are the part of a view that no plan changes.
class UnseenCards {
public:
    UnseenCards() = default;

    UnseenCards(int rows, std::span<const uint8_t> unseen_cards)
        : rows_left(rows), size(unseen_cards.size()) {
        for (int card : unseen_cards) counts_[card & RANK]++;
        for (int rank = ACE; rank <= KING; rank++)
            for (int plane = 0; plane < PLANES; plane++)
                planes_[plane] |= (counts_[rank] >> plane & 1) << rank;
    }

    int rows_left = 0, size = 0;

    bool operator==(const UnseenCards&) const = default;

    int pairs(int rank) const { return (counts_[rank] + 1) / 2; }

    int odds_of(Cards ranks) const {
        int matching = 0;
        for (int plane = 0; plane < PLANES; plane++) matching += count(ranks & planes_[plane]) << plane;
        return 14 * matching / std::max(size, 1);
    }

    void features(auto emit) const {
        emit(HIDDEN((size - COLUMNS * rows_left + 2) / 3));
        emit(MOST_UNSEEN(*std::ranges::max_element(counts_)));
        for (int rank = ACE; rank <= KING; rank++) emit(UNSEEN(rank, pairs(rank)));
        for (int rank = ACE; rank < KING; rank++) emit(SURPLUS(counts_[rank] - counts_[rank + 1]));
    }

private:
    static constexpr int PLANES = 4;

    std::array<int, RANK + 1> counts_{};  // by rank
    Cards planes_[PLANES] = {};           // for each binary digit, the ranks whose count has it set
};
