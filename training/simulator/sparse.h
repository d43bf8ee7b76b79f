// The learner's two products with a matrix of facts. Few of them hold, so this is far quicker than NumPy's.
#pragma once

#include "weights.h"

using FactCounts = int8_t[FACT_COUNT];
using Row = Layer<float>;

inline void each_holding(const FactCounts& counts, auto use) {
    uint16_t facts[FACT_COUNT + 1], *end = facts;
#pragma GCC unroll 8
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        *end = fact;
        end += counts[fact] != 0;
    }
    for (uint16_t fact : std::span(facts, end)) use(fact, counts[fact]);
}

// totals = counts @ weights
extern "C" [[gnu::flatten]] void gather(int size, const FactCounts* counts, const Row* weights, Row* totals) {
    for (int index = 0; index < size; index++) {
        Row total{};
        each_holding(counts[index], [&](int fact, float times) { total.add(weights[fact], times); });
        totals[index] = total;
    }
}

// gradient += counts.T @ slopes
extern "C" [[gnu::flatten]] void scatter(int size, const FactCounts* counts, const Row* slopes,
                                         Row* gradient) {
    for (int index = 0; index < size; index++) {
        const Row slope = slopes[index];
        each_holding(counts[index], [&](int fact, float times) { gradient[fact].add(slope, times); });
    }
}
