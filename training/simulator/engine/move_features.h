// This file lists and weighs a move's features. It mirrors move_features.py, from which constants.h gets each
// group.
#pragma once

#include <array>
#include <cstdint>

#include "constants.h"

constexpr int MAX_MOVE_FEATURES = 7;
constexpr int NO_FEATURE = -1;
using MoveFeatures = std::array<int16_t, MAX_MOVE_FEATURES>;

using Policy = std::array<int32_t, MOVE_FEATURE_COUNT>;  // a weight for each move feature

inline int weight_of(const MoveFeatures& features, const Policy& policy) {
    int weight = 0;
    for (int feature : features) weight += feature == NO_FEATURE ? 0 : policy[feature];
    return weight;
}
