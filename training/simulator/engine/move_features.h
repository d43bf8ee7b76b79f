// This file sizes the policy. It mirrors move_features.py, from which constants.h gets each group.
#pragma once

#include <array>
#include <cstdint>

#include "constants.h"

using Policy = std::array<int32_t, MOVE_FEATURE_COUNT>;  // a weight for each move feature
