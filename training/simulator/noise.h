// This file adds noise to values, to vary or weaken a simulated player. The hint itself has none.
#pragma once

#include "engine/stacks.h"

// Noise shifts each table's value by a fixed pseudo-random amount, up to `size` either way.
struct Noise {
    Key seed;
    int size;

    int of(const Table& table) const {
        return size ? int((hashed(table.key + seed) >> 24) % (2 * size + 1)) - size : 0;
    }
};
