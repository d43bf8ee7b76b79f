// This file searches for the best plan. It mirrors planner.py.
#pragma once

#include <optional>
#include <span>

#include "budgets.h"
#include "dealing.h"
#include "evaluator.h"
#include "move_generator.h"
#include "reordering.h"

// A plan is a line of moves with the table that it ends in, and that table's value.
struct Plan {
    Moves moves;
    Table leaf;
    int value;
    bool is_exhaustive;  // the search saw every table
};

// A planner runs one search at a time, and reuses its memory for the next.
class Planner {
public:
    struct Edge {  // an edge is a move from the node with the index `from`
        int from;
        Move move;
        uint16_t length;  // of the path that it ends
    };
    struct Node {
        Table table;
        Edge edge;
    };
    struct Leaf {
        Edge edge;
        int value;
        int found_at;  // the index of the node that first led to it, which training needs
    };

    Planner(StackPool& pool, Evaluator& evaluator) : pool_(pool), evaluator_(evaluator) {}

    std::optional<Plan> best_plan(const Table& start, int rows_left, const Policy& policy, Budget budget) {
        budget_ = budget;
        const bool is_exhaustive = explore(start, rows_left, policy);
        ends_by_dealing_ = leaves_.empty();
        if (!ends_by_dealing_) return best_leaf(start, is_exhaustive);
        if (rows_left) return best_deal(start, is_exhaustive);
        return std::nullopt;
    }

    // These describe the last search, in the order that it found things.
    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Leaf>& leaves() const { return leaves_; }
    bool ends_by_dealing() const { return ends_by_dealing_; }

    // Plays and appends the moves up to a deal. Returns false if a card turns first.
    bool prepare_and_deal(Table& table, Moves& moves) {
        while (!moves.emplace_back(move_before_deal(table)).deals()) {
            table = table.after(moves.back(), pool_);
            if (std::ranges::any_of(table.stacks, &Stack::turns_card)) return false;
        }
        return true;
    }

    Table table_after(Edge edge) { return nodes_[edge.from].table.after(edge.move, pool_); }

    Moves path_to(Edge edge) const {
        Moves moves(edge.length);
        for (; edge.length; edge = nodes_[edge.from].edge) moves[edge.length - 1] = edge.move;
        return moves;
    }

private:
    // Enough for a ring buffer of the pending levels.
    static constexpr size_t LEVELS = std::bit_ceil(MAX_COST + 1U);

    // Expands nodes until the budget is spent, and returns whether every reachable table was seen.
    [[gnu::flatten]] bool explore(const Table& start, int rows_left, const Policy& policy) {
        for (auto& level : levels_) level.clear();
        seen_.clear();
        leaf_numbers_.clear();
        leaves_.clear();
        is_winning_ = false;
        nodes_.assign(1, {start, {-1, DEAL, 0}});
        seen_.add(start.key);
        for (size_t path_cost = 0, expanded = 0, waiting = 0;;) {
            if (int(nodes_.size()) <= budget_.deals) deal_candidates_ = nodes_.size();
            for (; expanded < nodes_.size(); expanded++) {
                const Node& node = nodes_[expanded];
                auto edge = [&](Move move) { return Edge{int(expanded), move, uint16_t(node.edge.length + 1)}; };
                auto on_last_move = [&](Move move) { record_leaf(edge(move)); };
                for (CostedMove costed : MoveList(node.table, rows_left, policy, on_last_move)) {
                    levels_[(path_cost + costed.cost) % LEVELS].push_back(edge(costed.move));
                    waiting++;
                }
            }
            if (!waiting) return true;
            while (levels_[path_cost % LEVELS].empty()) path_cost++;
            auto& level = levels_[path_cost % LEVELS];
            waiting -= level.size();
            const int allowed = is_winning_ ? budget_.work_when_winning : budget_.work;
            if (!add_level(level, allowed - budget_.work_per_leaf * int(leaves_.size()))) {
                nodes_.resize(expanded);
                return false;
            }
            level.clear();
        }
    }

    // Adds each new table by its shortest path. Returns false once there are more than `most` nodes.
    bool add_level(const std::vector<Edge>& level, int most) {
        auto [shortest, longest] = std::ranges::minmax(level, {}, &Edge::length);
        for (int length = shortest.length; length <= longest.length; length++) {
            for (const Edge& edge : level) {
                if (edge.length != length) continue;
                const Table table = table_after(edge);
                if (!seen_.add(table.key)) continue;
                nodes_.push_back({table, edge});
                if (int(nodes_.size()) > most) return false;
            }
        }
        return true;
    }

    [[gnu::noinline]] void record_leaf(Edge edge) {
        const Table table = table_after(edge);
        auto [number, is_new] = leaf_numbers_.find_or_add(table.key, leaves_.size());
        if (is_new) leaves_.push_back({edge, evaluator_.value(table, false), edge.from});
        else if (edge.length < leaves_[number].edge.length) leaves_[number].edge = edge;
        is_winning_ |= leaves_[number].value >= budget_.winning_value;
    }

    Plan best_leaf(const Table& start, bool is_exhaustive) {
        auto score = [&](const Leaf& each) { return budget_.score(each.value, each.edge.length); };
        const auto [edge, value, _] = *std::ranges::max_element(leaves_, {}, score);
        const Moves moves = merge_double_moves(start, path_to(edge), pool_);
        const bool fills_gap = !nodes_[edge.from].table[edge.move.target].height;
        const bool can_turn = std::ranges::any_of(start.stacks, &Stack::down);
        const bool saves_gap = fills_gap && !is_exhaustive && !is_sideways(start, moves[0]);
        const Moves played = can_turn && !saves_gap ? turn_card_first(start, moves) : moves;
        return {played, table_after(edge), value, is_exhaustive};
    }

    Plan best_deal(const Table& start, bool is_exhaustive) {
        Plan best;
        std::pair<bool, int> best_order{false, INT32_MIN};
        Moves last_moves;
        for (auto [table, edge] : std::span(nodes_).first(deal_candidates_)) {
            last_moves.clear();
            const bool turns = !prepare_and_deal(table, last_moves);
            const int value = evaluator_.value(table, !turns);
            leaves_.push_back({edge, value, edge.from});
            const std::pair order{turns, budget_.score(value, edge.length + last_moves.size())};
            if (order <= best_order) continue;
            best_order = order;
            best = {path_to(edge), table, value, is_exhaustive};
            best.moves.insert(best.moves.end(), last_moves.begin(), last_moves.end());
        }
        best.moves = merge_double_moves(start, best.moves, pool_);
        return best;
    }

    StackPool& pool_;
    Evaluator& evaluator_;
    std::array<std::vector<Edge>, LEVELS> levels_;
    std::vector<Node> nodes_;
    std::vector<Leaf> leaves_;
    size_t deal_candidates_;  // how many of the first nodes, in whole levels, are evaluated for a deal
    bool ends_by_dealing_, is_winning_;
    Budget budget_;
    KeyMap seen_, leaf_numbers_;
};
