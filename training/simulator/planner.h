// Plans as far as a player can see, as in solver/fair/planner.py and deferral.py.
#pragma once

#include <cmath>
#include <optional>
#include <random>
#include <span>

#include "dealing.h"
#include "judge.h"
#include "options.h"

struct Budget {
    int work, work_when_sure, ending_cost, deals, sure_value, move_cost;
};

struct Plan {
    Moves moves;
    Moves route;  // the moves that the search made, in its own order
    Table ending;
    int value;
    bool is_settled;  // the search saw every table
};

inline Moves turning_first(const Table& start, const Moves& plan) {
    Moves needed;
    unsigned touched = 0;
    for (auto move = plan.rbegin(); move != plan.rend(); ++move) {
        const unsigned columns = 1 << move->source | 1 << move->target;
        if (touched && !(touched & columns)) continue;
        touched |= columns;
        needed.insert(needed.begin(), *move);
    }
    const Stack& first = start[needed[0].source];
    const bool is_for_good =
        needed[0].size == first.run && (first.footing == BREAK || first.footing == FACE_DOWN);
    return is_for_good ? needed : plan;
}

class Planner {
public:
    struct Link {  // a move from a table that was reached
        int from;
        Move move;
        uint16_t length, effort;  // of the path that it ends
    };
    struct Reached {
        Table table;
        Link link;
    };
    struct Ending {
        Link link;
        int value;
        int first_from;  // a shorter link may be found later
    };

    Planner(Stacker& stacker, Judge& judge) : stacker_(stacker), judge_(judge) {}

    std::optional<Plan> best_plan(const Table& start, int rows_left, const Weights& weights, Budget budget) {
        budget_ = budget;
        const bool is_settled = survey(start, rows_left, weights);
        ends_by_dealing_ = endings_.empty();
        if (!ends_by_dealing_) return best_ending(start, is_settled);
        if (rows_left) return best_deal(is_settled);
        return std::nullopt;
    }

    // Of the last search, in the order that it came to them.
    const std::vector<Reached>& reached() const { return reached_; }
    const std::vector<Ending>& endings() const { return endings_; }
    bool ends_by_dealing() const { return ends_by_dealing_; }

    // Another plan of the last search, as it was found. The better are the likelier.
    std::optional<Moves> rival_plan(int best_value, int spread, std::mt19937& random) {
        const Ending* rival = nullptr;
        float total = 0;
        for (const Ending& ending : endings_) {
            if (ending.value == best_value) continue;
            const float odds = std::exp(std::max(float(ending.value - best_value) / spread, -30.0f));
            total += odds;
            if (total * random() <= odds * random.max()) rival = &ending;
        }
        if (!rival) return std::nullopt;
        Moves moves = path_to(rival->link);
        Table table = rival->link.length ? table_after(rival->link) : reached_[0].table;
        if (ends_by_dealing_) get_ready_and_deal(table, moves);
        return moves;
    }

private:
    static constexpr size_t LEVELS = std::bit_ceil(MOST_EFFORT + 1U);  // enough to keep them in a ring

    bool survey(const Table& start, int rows_left, const Weights& weights) {
        for (auto& level : levels_) level.clear();
        seen_.clear();
        ending_numbers_.clear();
        endings_.clear();
        is_sure_ = false;
        reached_.assign(1, {start, {-1, DEAL, 0}});
        seen_.add(start.key);
        for (size_t effort = 0, expanded = 0, waiting = 0;;) {
            if (int(reached_.size()) <= budget_.deals) dealable_ = reached_.size();
            for (; expanded < reached_.size(); expanded++) {
                const Reached& reached = reached_[expanded];
                auto link = [&](Move move, int cost) {
                    return Link{int(expanded), move, uint16_t(reached.link.length + 1),
                                uint16_t(effort + cost)};
                };
                auto ends = [&](Move move) { note_ending(link(move, 0)); };
                for (Option option : Options(reached.table, rows_left, weights, ends)) {
                    levels_[(effort + option.effort) % LEVELS].push_back(link(option.move, option.effort));
                    waiting++;
                }
            }
            if (!waiting) return true;
            while (levels_[effort % LEVELS].empty()) effort++;
            auto& level = levels_[effort % LEVELS];
            waiting -= level.size();
            const int allowed = is_sure_ ? budget_.work_when_sure : budget_.work;
            if (!admit(level, allowed - budget_.ending_cost * int(endings_.size()))) {
                reached_.resize(expanded);
                return false;
            }
            level.clear();
        }
    }

    // Reaches the level's new tables, each by its shortest path, unless that makes more tables than `most`.
    bool admit(const std::vector<Link>& level, int most) {
        auto [shortest, longest] = std::ranges::minmax(level, {}, &Link::length);
        for (int length = shortest.length; length <= longest.length; length++) {
            for (const Link& link : level) {
                if (link.length != length) continue;
                const Table table = table_after(link);
                if (!seen_.add(table.key)) continue;
                reached_.push_back({table, link});
                if (int(reached_.size()) > most) return false;
            }
        }
        return true;
    }

    void note_ending(Link link) {
        const Table table = table_after(link);
        auto [number, is_new] = ending_numbers_.find_or_add(table.key, endings_.size());
        if (is_new) endings_.push_back({link, judge_.value(table, false), link.from});
        else if (link.length < endings_[number].link.length) endings_[number].link = link;
        is_sure_ |= endings_[number].value >= budget_.sure_value;
    }

    Plan best_ending(const Table& start, bool is_settled) {
        auto score = [&](const Ending& each) { return each.value - budget_.move_cost * each.link.length; };
        const auto [link, value, _] = *std::ranges::max_element(endings_, {}, score);
        const Moves route = path_to(link);
        const bool fills_gap = !reached_[link.from].table[link.move.target].height;
        const bool can_turn = std::ranges::any_of(start.stacks, &Stack::down);
        const bool defers = can_turn && (is_settled || !fills_gap);
        return {defers ? turning_first(start, route) : route, route, table_after(link), value, is_settled};
    }

    Plan best_deal(bool is_settled) {
        Plan best;
        std::pair<bool, int> best_order{false, INT32_MIN};
        Moves last_moves;
        for (auto [table, link] : std::span(reached_).first(dealable_)) {
            last_moves.clear();
            const bool turns = !get_ready_and_deal(table, last_moves);
            const int value = judge_.value(table, !turns);
            endings_.push_back({link, value});
            const std::pair order{turns, value - budget_.move_cost * int(link.length + last_moves.size())};
            if (order <= best_order) continue;
            best_order = order;
            best = {path_to(link), path_to(link), table, value, is_settled};
            best.moves.insert(best.moves.end(), last_moves.begin(), last_moves.end());
        }
        return best;
    }

    // False if that happens to turn a card first.
    bool get_ready_and_deal(Table& table, Moves& moves) {
        while (!moves.emplace_back(move_before_deal(table)).deals()) {
            table = table.after(moves.back(), stacker_);
            if (std::ranges::any_of(table.stacks, &Stack::is_turning)) return false;
        }
        return true;
    }

    Table table_after(Link link) { return reached_[link.from].table.after(link.move, stacker_); }

    Moves path_to(Link link) const {
        Moves moves(link.length);
        for (; link.length; link = reached_[link.from].link) moves[link.length - 1] = link.move;
        return moves;
    }

    Stacker& stacker_;
    Judge& judge_;
    std::array<std::vector<Link>, LEVELS> levels_;
    std::vector<Reached> reached_;
    std::vector<Ending> endings_;
    size_t dealable_;  // so many of the tables reached, in whole levels, are judged for a deal
    bool ends_by_dealing_, is_sure_;
    Budget budget_;
    KeyMap seen_, ending_numbers_;
};
