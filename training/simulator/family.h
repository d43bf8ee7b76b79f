// A family of numbered inputs, as in solver/fair/families.py.
#pragma once

#include <algorithm>

struct Axis {
    int least, most;
};

template <int FIRST, Axis... AXES>
constexpr int family(auto... point) {
    int offset = 0;
    ((offset =
          offset * (AXES.most - AXES.least + 1) + std::clamp<int>(point, AXES.least, AXES.most) - AXES.least),
     ...);
    return FIRST + offset;
}
