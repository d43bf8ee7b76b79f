// A hash map from keys to small numbers, which is quick to empty.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

using Key = uint64_t;

class KeyMap {
public:
    static constexpr size_t MOST_KEYS = 1 << 20;

    // The number that is kept under the key, and whether it is the one just offered.
    std::pair<uint32_t, bool> find_or_add(Key key, uint32_t number) {
        const size_t size = size_;
        const uint32_t kept = find_or_make(key, [=] { return number; });
        return {kept, size_ > size};
    }

    uint32_t find_or_make(Key key, auto make) {
        if (4 * size_ > slots_.size()) grow();
        Slot& slot = slot_for(key);
        if (slot.era != era_) {
            slot = {key, uint32_t(make()), era_};
            size_++;
        }
        return slot.number;
    }

    bool add(Key key) { return find_or_add(key, 0).second; }

    void clear() {
        size_ = 0;
        if (++era_ == 0 || slots_.size() > USUAL_SLOTS) *this = KeyMap();
    }

private:
    static constexpr size_t FIRST_SLOTS = 1 << 11, USUAL_SLOTS = 1 << 15;

    struct Slot {
        Key key;
        uint32_t number, era;  // a slot from an earlier era is free
    };

    Slot& slot_for(Key key) {
        for (size_t index = key >> 24;; index++) {
            Slot& slot = slots_[index & (slots_.size() - 1)];
            if (slot.era != era_ || slot.key == key) return slot;
        }
    }

    void grow() {
        if (size_ >= MOST_KEYS / 2) std::abort();  // far beyond any budget
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.era == era_) slot_for(slot.key) = slot;
    }

    std::vector<Slot> slots_{FIRST_SLOTS};
    size_t size_ = 0;
    uint32_t era_ = 1;
};
