// This file is a quick copy of the search in solver/puzzles/graph.py, which tells the miner where to look.
// It compares tables by their hashes, so the Python search checks whatever it finds.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

constexpr int COLUMNS = 10, RUN_LENGTH = 13, RANK = 15, MAX_CARDS = 38;
// A search gives up once it has found this many more tables than twice those it has explored, since one that
// grows so fast seldom ends within its limit.
constexpr int HEAD_START = 600;
enum Kind { TURN, GAPS, RUN, KINDS };

// A pile is a column's face-up cards. Its base is 0 if it has no face-down card, and otherwise its number.
struct Pile {
    uint8_t base, height, cards[MAX_CARDS];

    int top() const { return cards[height - 1]; }
    bool is_gap() const { return !base && !height; }
    bool has_turned() const { return base && !height; }

    int run() const {
        int size = height > 0;
        while (size < height && cards[height - size - 1] == cards[height - size] + 1) size++;
        return size;
    }

    uint64_t hash() const {
        uint64_t mixed = base + 1;
        for (int row = 0; row < height; row++) mixed = mixed * 1000003 + cards[row];
        mixed *= 0x9E3779B97F4A7C15;
        return (mixed ^ mixed >> 29) * 0x9E3779B97F4A7C15;
    }
};

struct Node {
    std::array<Pile, COLUMNS> piles;
    uint64_t key;  // the sum of the piles' hashes
    int depth;
    bool has_finished_run;
};

// This holds the most gaps with which a kind of goal can be met, or -1, and the fewest moves that it takes.
struct Best {
    int32_t gaps, length;
};

static std::vector<Node> nodes;
static std::vector<uint64_t> keys;  // a hash table, in which 0 is a free slot

static bool is_new(uint64_t key) {
    size_t slot = (key >> 32) & (keys.size() - 1);
    for (; keys[slot]; slot = (slot + 1) & (keys.size() - 1))
        if (keys[slot] == key) return false;
    keys[slot] = key;
    return true;
}

static void add_child(const Node& node, int source, int target, int size) {
    Pile left = node.piles[source], grown = node.piles[target];
    const uint64_t rest = node.key - left.hash() - grown.hash();
    left.height -= size;
    std::memcpy(grown.cards + grown.height, left.cards + left.height, size);
    grown.height += size;
    const bool finishes = (grown.top() & RANK) == 1 && grown.run() == RUN_LENGTH;
    if (finishes) grown.height -= RUN_LENGTH;
    const uint64_t key = rest + left.hash() + grown.hash();
    if (!is_new(key)) return;
    Node& child = nodes.emplace_back(node.piles, key, node.depth + 1, node.has_finished_run || finishes);
    child.piles[source] = left;
    child.piles[target] = grown;
}

static void add_children(const Node& node) {
    const int gap = std::ranges::find_if(node.piles, &Pile::is_gap) - node.piles.begin();
    for (int source = 0; source < COLUMNS; source++) {
        const Pile& pile = node.piles[source];
        const int run = pile.run();
        for (int target = 0; run && target < COLUMNS; target++) {
            const Pile& onto = node.piles[target];
            const int size = onto.height ? (onto.top() & RANK) - (pile.top() & RANK) : 0;
            if (size > 0 && size <= run) add_child(node, source, target, size);
        }
        for (int size = 1; gap < COLUMNS && size <= run; size++) add_child(node, source, gap, size);
    }
}

// Fills in the best goal of each kind. Returns the number of tables within reach, or 0 if it gives up.
// Once a card can be turned, it allows only `per_move` tables for each move of the longest goal so far.
extern "C" int survey(const std::array<Pile, COLUMNS>* start, int limit, int per_move, Best* best) {
    uint64_t key = 0;
    for (const Pile& pile : *start) key += pile.hash();
    nodes.assign(1, {*start, key, 0, false});
    keys.assign(std::bit_ceil(limit + 1024u), 0);
    is_new(key);
    std::fill_n(best, KINDS, Best{-1, 0});
    for (size_t index = 0; index < nodes.size(); index++) {
        const Node node = nodes[index];  // a copy, since adding nodes may move the others
        const int gaps = std::ranges::count_if(node.piles, &Pile::is_gap);
        const bool has_turned = std::ranges::any_of(node.piles, &Pile::has_turned);
        const bool holds[KINDS] = {has_turned, !has_turned, node.has_finished_run};
        for (int kind = 0; kind < KINDS; kind++)
            if (holds[kind] && gaps > best[kind].gaps) best[kind] = {gaps, node.depth};
        if (!has_turned) add_children(node);
        const int longest = std::max({best[TURN].length, best[GAPS].length, best[RUN].length});
        const int allowed = best[TURN].gaps < 0 ? limit : std::min(limit, per_move * longest);
        if (nodes.size() > std::min<size_t>(allowed, HEAD_START + 2 * index)) return 0;
    }
    return nodes.size();
}
