// This file multiplies by a matrix of feature counts. Most counts are zero, so this beats NumPy's dense
// product.
#pragma once

#include "engine/network.h"

using Row = Layer<float>;

inline void for_each_active(const FeatureCounts& counts, auto use) {
    uint16_t features[FEATURE_COUNT + 1], *end = features;
#pragma GCC unroll 8
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        *end = feature;
        end += counts[feature] != 0;
    }
    for (uint16_t feature : std::span(features, end)) use(feature, counts[feature]);
}

// Computes `totals = counts @ weights`.
extern "C" [[gnu::flatten]] void gather(int size, const FeatureCounts* counts, const Row* weights,
                                        Row* totals) {
    for (int index = 0; index < size; index++) {
        Row total{};
        for_each_active(counts[index], [&](int feature, float times) { total.add(weights[feature], times); });
        totals[index] = total;
    }
}

// Computes `gradient += counts.T @ gradients`.
extern "C" [[gnu::flatten]] void scatter(int size, const FeatureCounts* counts, const Row* gradients,
                                         Row* gradient) {
    for (int index = 0; index < size; index++) {
        const Row row = gradients[index];
        for_each_active(counts[index], [&](int feature, float times) { gradient[feature].add(row, times); });
    }
}
