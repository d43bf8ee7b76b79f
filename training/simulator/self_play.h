// This file plays a game and collects the evaluator's training examples.
#pragma once

#include <cmath>
#include <optional>
#include <random>
#include <span>

#include "player.h"
#include "reveal.h"

// An example pairs the leaf that the player chose with an alternative, or with itself if there was none.
struct Example {
    float chance;     // the evaluator's estimate for the chosen leaf
    float target;     // the chance at the next leaf, or the game's reward
    float advantage;  // how much better the alternative turned out, with the same new cards
    int32_t stages[2];
    FeatureCounts features[2];  // the chosen leaf's counts, and then the alternative's minus those
};

struct EpisodeConfig {
    uint32_t seed;
    int noisy_plans;                // how many plans are played with heavy noise at the start, to explore
    int rows_sampled;               // a deal is mostly luck, so its target is a mean over this many rows
    float loss_reward;              // the most that a loss earns
    float temperature;              // in log-odds, for the softmax that picks the alternative plan
    float resign_below, win_above;  // outside these chances, the game is stopped and counted as decided
};

// A step is the play from one leaf to the next.
struct Step {
    std::optional<PendingReveal> reveal, alternative;  // `reveal` is empty once the game is over
    float first_chance = 0, chance = 0;  // the chance after the step's first search, and after its last
};

// Samples another plan from the last search, by a softmax over the values.
inline std::optional<Moves> alternative_plan(Planner& planner, int best_value, int temperature,
                                             std::mt19937& random) {
    const Planner::Leaf* alternative = nullptr;
    float total = 0;
    for (const Planner::Leaf& leaf : planner.leaves()) {
        if (leaf.value == best_value) continue;
        const float odds = std::exp(std::max(float(leaf.value - best_value) / temperature, -30.0f));
        total += odds;
        if (total * random() <= odds * random.max()) alternative = &leaf;
    }
    if (!alternative) return std::nullopt;
    Moves moves = planner.path_to(alternative->edge);
    Table table =
        alternative->edge.length ? planner.table_after(alternative->edge) : planner.nodes()[0].table;
    if (planner.ends_by_dealing()) planner.prepare_and_deal(table, moves);
    return moves;
}

// This class plays one episode.
class SelfPlay {
public:
    SelfPlay(Player& player, const PlayerParams& params, const EpisodeConfig& config)
        : player_(player), params_(params), config_(config), random_(config.seed) {}

    std::vector<Example> examples;

    // Plays the game, collecting examples, and returns whether it was won.
    bool wins(Position position) {
        examples.reserve(USUAL_LEAVES);
        // The last noisy leaf is an example too, so that the evaluator learns what a mistake costs.
        Step step = config_.noisy_plans ? play_noisy_start(position) : play_to_leaf(position, params_);
        while (step.reveal) {
            if (step.chance > config_.win_above) return true;
            if (step.chance < config_.resign_below && !examples.empty()) return false;
            const Step next = play_to_leaf(position, params_);
            examples.push_back(example_of(step, next));
            step = next;
        }
        return !position.cards_left();
    }

private:
    static constexpr int USUAL_LEAVES = 60;
    static constexpr int NOISY_START_BUDGET = 6, NOISY_START_NOISE = VALUE_SCALE, PLANS_PER_EARLY_DEAL = 16;

    Example example_of(Step step, Step next) {
        PendingReveal &chosen = *step.reveal, &alternative = step.alternative ? *step.alternative : chosen;
        Example example{.chance = step.chance};
        describe(chosen, example.stages[0], example.features[0]);
        describe(alternative, example.stages[1], example.features[1]);
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            example.features[1][feature] -= example.features[0][feature];
        turn_same_card(chosen, alternative);
        const int samples = chosen.move.deals() && alternative.move.deals() ? config_.rows_sampled : 1;
        for (int sample = 0; sample < samples; sample++) {
            if (sample) {
                const uint32_t seed = random_();
                chosen.position.shuffle_unseen(seed);
                if (step.alternative) alternative.position.shuffle_unseen(seed);
                Position dealt = chosen.after();
                next = play_to_leaf(dealt, params_);
            }
            example.target += next.chance / samples;
            if (step.alternative)
                example.advantage += (first_chance_at(alternative.after()) - next.first_chance) / samples;
        }
        return example;
    }

    void describe(const PendingReveal& reveal, int32_t& stage, FeatureCounts& features) {
        stage = stage_of(reveal.position.rows_left(), reveal.move.deals());
        const Table leaf = player_.leaf_of(reveal.position, params_, reveal.move);
        player_.cache.evaluator.count_features(leaf, reveal.move.deals(), features);
    }

    // Makes the alternative turn the same card as the chosen plan, by swapping two face-down cards.
    static void turn_same_card(PendingReveal& chosen, PendingReveal& alternative) {
        uint8_t *turned = chosen.turned_card(), *alternative_card = alternative.turned_card();
        if (!turned || !alternative_card) return;
        const auto place = turned - reinterpret_cast<uint8_t*>(&chosen.position);
        std::swap(*alternative_card, reinterpret_cast<uint8_t*>(&alternative.position)[place]);
    }

    Step play_to_leaf(Position& position, const PlayerParams& params) {
        Step step;
        for (bool is_first = true; position.cards_left(); is_first = false) {
            const Decision decision = player_.decide(position, params);
            if (is_first) step.first_chance = outcome_of(decision, position);
            if (decision.moves.empty()) break;
            if (is_first && decision.reaches_leaf) step.alternative = alternative_of(decision, position);
            const size_t followed = moves_followed(decision, params);
            const PendingReveal reveal = reveal_of(position, std::span(decision.moves).first(followed));
            position = reveal.after();
            if (decision.reaches_leaf && followed == decision.moves.size())
                return {reveal, step.alternative, step.first_chance, chance_of(decision.value)};
        }
        step.chance = reward(position);
        if (!position.cards_left()) step.first_chance = 1;
        return step;
    }

    std::optional<PendingReveal> alternative_of(const Decision& decision, const Position& position) {
        if (!config_.temperature || std::abs(decision.value) > DECIDED) return std::nullopt;
        const auto moves =
            alternative_plan(player_.planner, decision.value, config_.temperature * VALUE_SCALE, random_);
        return moves ? std::optional(reveal_of(position, *moves)) : std::nullopt;
    }

    static PendingReveal reveal_of(Position position, std::span<const Move> moves) {
        for (Move move : moves.first(moves.size() - 1)) position.play(move);
        return {position, moves.back()};
    }

    float first_chance_at(const Position& position) {
        return position.cards_left() ? outcome_of(player_.decide(position, params_), position) : 1;
    }

    float outcome_of(const Decision& decision, const Position& position) const {
        return decision.reaches_leaf ? chance_of(decision.value) : reward(position);
    }

    // Returns 1 for a win. A loss earns more the fewer runs and face-down cards are left.
    float reward(const Position& position) const {
        if (!position.cards_left()) return 1;
        int pieces = 0;
        for (const Stack* stack : View{position}.table(player_.cache.pool).stacks)
            pieces += stack->down + stack->runs;
        return config_.loss_reward * (1 - float(pieces) / DECK_SIZE);
    }

    Step play_noisy_start(Position& position) {
        PlayerParams noisy = params_.with_budget(NOISY_START_BUDGET);
        noisy.noise = {config_.seed, NOISY_START_NOISE};
        Step step;
        for (int count = 0; count < config_.noisy_plans && position.stock_size; count++) {
            if (random_() % PLANS_PER_EARLY_DEAL == 0 && !position.has_gap()) {
                step = {.reveal = PendingReveal{position, DEAL}};
                position.play(DEAL);
            } else {
                step = play_to_leaf(position, noisy);
            }
        }
        return step;
    }

    Player& player_;
    const PlayerParams& params_;
    const EpisodeConfig& config_;
    std::mt19937 random_;
};
