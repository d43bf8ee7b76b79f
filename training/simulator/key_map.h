// This file defines a hash map from keys to small numbers that is quick to clear.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

using Key = uint64_t;

class KeyMap {
public:
    static constexpr size_t MAX_KEYS = 1 << 20;

    // Returns the number stored under the key, and whether this call stored it.
    std::pair<uint32_t, bool> find_or_add(Key key, uint32_t number) {
        const size_t size = size_;
        const uint32_t stored = find_or_make(key, [=] { return number; });
        return {stored, size_ > size};
    }

    // Returns the number stored under the key, first storing `make()` if there is none.
    uint32_t find_or_make(Key key, auto make) {
        if (4 * size_ > slots_.size()) grow();
        Slot& slot = slot_for(key);
        if (slot.generation != generation_) {
            slot = {key, uint32_t(make()), generation_};
            size_++;
        }
        return slot.number;
    }

    // Adds the key, and returns whether it is new.
    bool add(Key key) { return find_or_add(key, 0).second; }

    void clear() {
        size_ = 0;
        if (++generation_ == 0 || slots_.size() > USUAL_SLOTS) *this = KeyMap();
    }

private:
    static constexpr size_t FIRST_SLOTS = 1 << 11, USUAL_SLOTS = 1 << 15;

    struct Slot {
        Key key;
        uint32_t number, generation;  // a slot from an earlier generation is free
    };

    Slot& slot_for(Key key) {
        for (size_t index = key >> 24;; index++) {
            Slot& slot = slots_[index & (slots_.size() - 1)];
            if (slot.generation != generation_ || slot.key == key) return slot;
        }
    }

    void grow() {
        if (size_ >= MAX_KEYS / 2) std::abort();  // far beyond any budget
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.generation == generation_) slot_for(slot.key) = slot;
    }

    std::vector<Slot> slots_{FIRST_SLOTS};
    size_t size_ = 0;
    uint32_t generation_ = 1;
};
