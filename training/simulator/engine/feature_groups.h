// This file gives each feature an index. It mirrors feature_groups.py.
#pragma once

#include <algorithm>

struct Axis {
    int least, most;
};

// Returns the index of a point in the group that starts at FIRST, clamping the point to the axes.
template <int FIRST, Axis... AXES>
constexpr int feature_index(auto... point) {
    int offset = 0;
    ((offset =
          offset * (AXES.most - AXES.least + 1) + std::clamp<int>(point, AXES.least, AXES.most) - AXES.least),
     ...);
    return FIRST + offset;
}
