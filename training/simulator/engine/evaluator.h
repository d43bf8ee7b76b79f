// This file evaluates the table that a plan ends in. It mirrors evaluator.py.
#pragma once

#include "noise.h"
#include "table_features.h"

// An evaluator values tables, caching each table's value and each column's summary.
class Evaluator {
public:
    // Empties the caches. Call it whenever the stack pool is cleared, which must precede a change of network.
    void clear() {
        summary_count_ = 0;
        values_.clear();
    }

    // Sets the context for the tables that will be evaluated next.
    void prepare(const Network& network, const UnseenCards& unseen, Noise noise) {
        if (unseen != unseen_) values_.clear();
        network_ = &network;
        unseen_ = unseen;
        noise_ = noise;
        unseen_total_ = network.hidden_bias;
        unseen_total_.add(network_->total_of([&](auto emit) { unseen.features(emit); }));
    }

    int value(const Table& table, bool deals) {
        return int(values_.find_or_make(table.key + deals, [&] { return evaluate(table, deals); })) +
               noise_.of(table);
    }

    // Adds how often each feature is active to `counts`.
    void count_features(const Table& table, bool deals, FeatureCounts& counts) {
        auto emit = [&](int feature) { counts[feature]++; };
        unseen_.features(emit);
        for (const Stack* stack : table.stacks) column_features(*stack, summary(*stack), emit);
        table_features(table, unseen_, deals, emit);
    }

private:
    [[gnu::flatten]] int evaluate(const Table& table, bool deals) {
        for (const Stack* stack : table.stacks) summary(*stack);
        Units total = network_->total_of([&](auto emit) { table_features(table, unseen_, deals, emit); });
        total.add(unseen_total_);
        for (const Stack* stack : table.stacks) total.add(stack->summary->total);
        return network_->value(total, stage_of(unseen_.rows_left, deals));
    }

    const ColumnSummary& summary(const Stack& stack) {
        if (!stack.summary) {
            ColumnSummary& summary = summaries_[summary_count_++] = summary_of(stack);
            summary.total = network_->total_of([&](auto emit) { column_features(stack, summary, emit); });
            stack.summary = &summary;
        }
        return *stack.summary;
    }

    const Network* network_;
    UnseenCards unseen_;
    Noise noise_;
    Units unseen_total_;
    KeyMap values_;  // the values computed since the last new card
    std::unique_ptr<ColumnSummary[]> summaries_{new ColumnSummary[KeyMap::MAX_KEYS]};
    size_t summary_count_ = 0;
};
