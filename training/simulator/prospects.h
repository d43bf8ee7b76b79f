// Describes the cards to come to the judge, as in solver/fair/prospects.py.
#pragma once

#include "stacks.h"

// The part of a view that no plan changes.
class Prospects {
public:
    Prospects() = default;

    Prospects(int rows, std::span<const uint8_t> unseen_cards)
        : rows_left(rows), unseen_total(unseen_cards.size()) {
        for (int card : unseen_cards) unseen_[card & RANK]++;
        for (int rank = ACE; rank <= KING; rank++)
            for (int plane = 0; plane < PLANES; plane++)
                planes_[plane] |= (unseen_[rank] >> plane & 1) << rank;
    }

    int rows_left = 0, unseen_total = 0;

    bool operator==(const Prospects&) const = default;

    int unseen_pairs(int rank) const { return (unseen_[rank] + 1) / 2; }

    int odds_of(Cards ranks) const {
        int matching = 0;
        for (int plane = 0; plane < PLANES; plane++) matching += count(ranks & planes_[plane]) << plane;
        return 14 * matching / std::max(unseen_total, 1);
    }

    void facts(auto note) const {
        note(HIDDEN((unseen_total - COLUMNS * rows_left + 2) / 3));
        note(MOST_UNSEEN(*std::ranges::max_element(unseen_)));
        for (int rank = ACE; rank <= KING; rank++) note(UNSEEN(rank, unseen_pairs(rank)));
        for (int rank = ACE; rank < KING; rank++) note(SURPLUS(unseen_[rank] - unseen_[rank + 1]));
    }

private:
    static constexpr int PLANES = 4;

    std::array<int, RANK + 1> unseen_{};  // by rank
    Cards planes_[PLANES] = {};           // the ranks whose count has each binary digit
};
