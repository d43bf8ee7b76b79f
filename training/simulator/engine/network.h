// This file runs the network that maps features to the log-odds of a win. It mirrors network.py.
#pragma once

#include <bit>
#include <cstring>
#include <span>

#include "features.h"

#ifdef __AVX512BW__
constexpr int REGISTER_BYTES = 64;
#else
constexpr int REGISTER_BYTES = 32;
#endif

// A layer holds a number for each hidden unit, in vectors that fit a register. Wider ones would spill to
// memory.
template <class Number>
struct Layer {
    typedef Number Vector __attribute__((vector_size(REGISTER_BYTES), aligned(sizeof(Number))));
    static constexpr int VECTORS = HIDDEN_UNITS * sizeof(Number) / sizeof(Vector);
    static_assert(VECTORS * sizeof(Vector) == HIDDEN_UNITS * sizeof(Number));

    Vector vectors[VECTORS];

    void add(const Layer& other, Number times = 1) {
        for (int index = 0; index < VECTORS; index++) vectors[index] += times * other.vectors[index];
    }
};
using Units = Layer<int16_t>;

constexpr int stage_of(int rows_left, bool deals) { return 2 * rows_left + deals; }

struct Network {
    Units hidden[FEATURE_COUNT];
    Units hidden_bias;
    int16_t output[STAGES][HIDDEN_UNITS];
    int32_t output_bias[STAGES];

    // Sums the weights of the features that `describe` emits. Listing them first lets the sum stay in
    // registers.
    Units total_of(auto describe) const {
        uint16_t features[MAX_ACTIVE_FEATURES], *end = features;
        describe([&](int feature) { *end++ = feature; });
        Units total{};
        for (uint16_t feature : std::span(features, end)) total.add(hidden[feature]);
        return total;
    }

    // Returns the output for a total that includes the hidden bias.
    int value(const Units& total, int stage) const {
        int16_t units[HIDDEN_UNITS];
        std::memcpy(units, &total, sizeof total);
        int64_t squares = 0;
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            const int rectified = std::max<int16_t>(units[unit], 0);
            squares += int64_t(output[stage][unit] * rectified) * rectified;
        }
        const int scale_bits = std::countr_zero(unsigned(HIDDEN_SCALE));
        return output_bias[stage] + int(squares >> scale_bits);
    }
};
