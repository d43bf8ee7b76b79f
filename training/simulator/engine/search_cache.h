// This file retains stacks and values from one search to the next. It mirrors search_cache.py.
#pragma once

#include "evaluator.h"
#include "model.h"
#include "view.h"

class SearchCache {
public:
    // Makes the next `prepare` start afresh. Call it when a model's weights may have changed.
    void invalidate() { model_ = nullptr; }

    // Prepares the evaluator for the view, and returns its table, which is valid until the next call.
    Table prepare(View view, const Model& model, Noise noise) {
        if (std::exchange(model_, &model) != &model || pool.size() > MAX_CACHED_STACKS) {
            pool.clear();
            evaluator.clear();
        }
        evaluator.prepare(model.network, {view.position.rows_left(), view.unseen()}, noise);
        return view.table(pool);
    }

    StackPool pool;
    Evaluator evaluator;

private:
    static constexpr size_t MAX_CACHED_STACKS = 2000;  // more would not stay in the processor's cache

    const Model* model_ = nullptr;
};
