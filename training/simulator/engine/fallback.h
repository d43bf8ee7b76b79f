// This file looks for any way to turn a card or finish a run. It mirrors fallback.py.
#pragma once

#include <queue>

#include "stacks.h"

inline int disorder_of(const Stack& stack) {
    return stack.run ? DISORDER[stack.support] + disorder_of(*stack.below) : 0;
}

inline void legal_moves(const Table& table, Moves& moves) {
    const ColumnsByRank by_rank(table);
    moves.clear();
    for (int8_t source = 0; source < COLUMNS; source++) {
        const Stack& stack = table[source];
        for (int8_t size = 1; size <= stack.run; size++) {
            for (unsigned targets = by_rank[(stack.top & RANK) + size]; targets;)
                moves.push_back({source, take_first(targets), size});
            if (by_rank[0] && size < stack.height)
                moves.push_back({source, int8_t(std::countr_zero(by_rank[0])), size});
        }
    }
}

struct FallbackResult {
    Moves moves;
    bool makes_progress;  // false if the line only lowers the disorder
};

inline FallbackResult find_progress(const Table& start, int budget, StackPool& pool) {
    struct Found {
        Table table;
        int from;
        Move move;
    };
    std::vector<Found> found{{start, -1, DEAL}};
    auto path_to = [&](int number) {
        Moves moves;
        for (; number; number = found[number].from) moves.insert(moves.begin(), found[number].move);
        return moves;
    };

    int least = 0, least_disordered = 0;
    for (const Stack* stack : start.stacks) least += disorder_of(*stack);
    using Entry = std::tuple<int, Key, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.emplace(least, start.key, 0);
    KeyMap seen;
    seen.add(start.key);
    Moves moves;
    while (!frontier.empty()) {
        if (budget <= 0) return {path_to(least_disordered), false};
        const auto [disorder, key, number] = frontier.top();
        frontier.pop();
        if (disorder < least) least = disorder, least_disordered = number;
        const Table table = found[number].table;
        legal_moves(table, moves);
        for (Move move : moves) {
            budget--;
            const Table child = table.after(move, pool);
            if (!seen.add(child.key)) continue;
            found.push_back({child, number, move});
            const Stack &rest = child[move.source], &grown = child[move.target];
            if (rest.turns_card() || grown.height < table[move.target].height)
                return {path_to(found.size() - 1), true};
            const int before = disorder_of(table[move.source]) + disorder_of(table[move.target]);
            frontier.emplace(disorder + disorder_of(rest) + disorder_of(grown) - before, child.key,
                             found.size() - 1);
        }
    }
    return {{}, false};
}
