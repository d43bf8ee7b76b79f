// Values the table that a plan ends in, as in solver/fair/judge.py and network.py.
#pragma once

#include "table_facts.h"

// A player's whims: a fixed shift of each table's value, up to `size` either way.
struct Whim {
    Key seed;
    int size;

    int of(const Table& table) const {
        return size ? int((scrambled(table.key + seed) >> 24) % (2 * size + 1)) - size : 0;
    }
};

class Judge {
public:
    // Call this whenever the stacks are cleared, and clear them before the weights change.
    void forget() {
        profiled_ = 0;
        values_.clear();
    }

    void prepare(const Weights& weights, const Prospects& prospects, Whim whim) {
        if (prospects != prospects_) values_.clear();
        weights_ = &weights;
        prospects_ = prospects;
        whim_ = whim;
        prospects_total_ = weights.resting;
        prospects_total_.add(total_of([&](auto note) { prospects.facts(note); }));
    }

    int stage(bool deals) const { return 2 * prospects_.rows_left + deals; }

    int value(const Table& table, bool deals) {
        return int(values_.find_or_make(table.key + deals, [&] { return weigh(table, deals); })) +
               whim_.of(table);
    }

    // Everything that the network weighs.
    void facts(const Table& table, bool deals, auto note) {
        prospects_.facts(note);
        for (const Stack* stack : table.stacks) column_facts(*stack, profile(*stack), note);
        table_facts(table, prospects_, deals, note);
    }

private:
    static constexpr int MOST_FACTS = 10 * DECK_SIZE;

    [[gnu::flatten]] int weigh(const Table& table, bool deals) {
        for (const Stack* stack : table.stacks) profile(*stack);
        Units total = total_of([&](auto note) { table_facts(table, prospects_, deals, note); });
        total.add(prospects_total_);
        for (const Stack* stack : table.stacks) total.add(stack->profile->total);
        int16_t units[UNITS];
        std::memcpy(units, &total, sizeof total);
        const int16_t* output = weights_->output[stage(deals)];
        int64_t squares = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            const int rectified = std::max<int16_t>(units[unit], 0);
            squares += int64_t(output[unit] * rectified) * rectified;
        }
        const int scale_bits = std::countr_zero(unsigned(HIDDEN_SCALE));
        return weights_->bias[stage(deals)] + int(squares >> scale_bits);
    }

    // The facts are listed first, so that the sum stays in registers.
    Units total_of(auto describe) const {
        uint16_t facts[MOST_FACTS], *end = facts;
        describe([&](int fact) { *end++ = fact; });
        Units total{};
        for (uint16_t fact : std::span(facts, end)) total.add(weights_->hidden[fact]);
        return total;
    }

    const Profile& profile(const Stack& stack) {
        if (!stack.profile) {
            Profile& profile = profiles_[profiled_++] = profile_of(stack);
            profile.total = total_of([&](auto note) { column_facts(stack, profile, note); });
            stack.profile = &profile;
        }
        return *stack.profile;
    }

    const Weights* weights_;
    Prospects prospects_;
    Whim whim_;
    Units prospects_total_;
    KeyMap values_;  // since the last new card
    std::unique_ptr<Profile[]> profiles_{new Profile[KeyMap::MOST_KEYS]};
    size_t profiled_ = 0;
};
