// What training learns. training/simulation.py fills it in.
#pragma once

#include "stacks.h"

// A number for each hidden unit, in vectors that fit a register. The compiler would keep wider ones in
// memory.
template <class Number>
struct Layer {
    typedef Number Vector __attribute__((vector_size(32), aligned(sizeof(Number))));
    static constexpr int VECTORS = UNITS * sizeof(Number) / sizeof(Vector);
    static_assert(VECTORS * sizeof(Vector) == UNITS * sizeof(Number));

    Vector vectors[VECTORS];

    void add(const Layer& other, Number times = 1) {
        for (int index = 0; index < VECTORS; index++) vectors[index] += times * other.vectors[index];
    }
};
using Units = Layer<int16_t>;

struct Weights {
    Units hidden[FACT_COUNT];
    Units resting;
    int16_t output[STAGES][UNITS];
    int32_t bias[STAGES];
    int32_t efforts[TRAIT_COUNT];
};
