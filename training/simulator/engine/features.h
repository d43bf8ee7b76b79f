// This file sizes the evaluator's input. It mirrors features.py, from which constants.h gets each group.
#pragma once

#include <cstdint>

#include "constants.h"

constexpr int MAX_ACTIVE_FEATURES = 10 * DECK_SIZE;  // the most that can be active in one table

using FeatureCounts = int8_t[FEATURE_COUNT];  // how often each feature is active
