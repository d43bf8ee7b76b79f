// Plays a game, and writes down what the judge can learn from it.
#pragma once

#include <span>

#include "player.h"

// An ending that the player chose, and then a rival that it passed over, or else the same again.
struct Example {
    float chance;  // as judged
    float sequel;  // the chance at the next ending, or the game's reward
    float regret;  // how much better the rival's sequel was, with the same luck
    int32_t stages[2];
    int8_t facts[2][FACT_COUNT];  // how often each holds, and then how much more often for the rival
};

struct Drill {
    uint32_t seed;
    int careless_endings;      // are played first, to make a mess
    int rows_sampled;          // a deal is mostly luck, so its sequel is a mean over this many rows
    float consolation;         // the most that a loss is worth
    float rival_spread;        // a plan that is worse by these log-odds is e times less often the rival
    float resigned, conceded;  // outside these chances the game is as good as over, and is not played on
};

// One move before a new card shows.
struct Brink {
    Position position;
    Move move;

    Position after() const {
        Position next = position;
        next.play(move);
        return next;
    }

    // The card that the move turns, if any.
    uint8_t* turned_card() {
        const Position next = after();
        for (int index = 0; index < COLUMNS && !move.deals(); index++)
            if (next.columns[index].down < position.columns[index].down)
                return &position.columns[index].cards[next.columns[index].down];
        return nullptr;
    }
};

// The play from one ending to the next.
struct Stretch {
    std::optional<Brink> brink, rival;  // there is no brink once the game is over
    float at_a_glance = 0, worth = 0;   // the chance after the first search, and after the last
};

class SelfPlay {
public:
    SelfPlay(Player& player, const Style& style, const Drill& drill)
        : player_(player), style_(style), drill_(drill), random_(drill.seed) {}

    std::vector<Example> examples;

    bool wins(Position position) {
        examples.reserve(USUAL_ENDINGS);
        // The last careless ending is an example too, so that the judge knows what a mistake costs.
        Stretch stretch = drill_.careless_endings ? make_a_mess(position) : play_to_ending(position, style_);
        while (stretch.brink) {
            if (stretch.worth > drill_.conceded) return true;
            if (stretch.worth < drill_.resigned && !examples.empty()) return false;
            const Stretch next = play_to_ending(position, style_);
            examples.push_back(example_of(stretch, next));
            stretch = next;
        }
        return !position.cards_left();
    }

private:
    static constexpr int USUAL_ENDINGS = 60;
    static constexpr int CARELESS_BUDGET = 6, CARELESS_WHIM = ONE, ENDINGS_TO_AN_EARLY_DEAL = 16;

    Example example_of(Stretch stretch, Stretch next) {
        Brink &chosen = *stretch.brink, &rival = stretch.rival ? *stretch.rival : chosen;
        Example example{.chance = stretch.worth};
        describe(chosen, example.stages[0], example.facts[0]);
        describe(rival, example.stages[1], example.facts[1]);
        for (int fact = 0; fact < FACT_COUNT; fact++) example.facts[1][fact] -= example.facts[0][fact];
        share_luck(chosen, rival);
        const int samples = chosen.move.deals() && rival.move.deals() ? drill_.rows_sampled : 1;
        for (int sample = 0; sample < samples; sample++) {
            if (sample) {
                const uint32_t seed = random_();
                chosen.position.shuffle_unseen(seed);
                if (stretch.rival) rival.position.shuffle_unseen(seed);
                Position dealt = chosen.after();
                next = play_to_ending(dealt, style_);
            }
            example.sequel += next.worth / samples;
            if (stretch.rival) example.regret += (glance_at(rival.after()) - next.at_a_glance) / samples;
        }
        return example;
    }

    void describe(const Brink& brink, int32_t& stage, int8_t* facts) {
        const bool deals = brink.move.deals();
        const Table table = player_.look_at(brink.position, style_);
        stage = player_.judge.stage(deals);
        player_.judge.facts(deals ? table : table.after(brink.move, player_.stacker), deals,
                            [&](int fact) { facts[fact]++; });
    }

    // Has the rival turn the same card, by swapping two that are face down.
    static void share_luck(Brink& chosen, Brink& rival) {
        uint8_t *turned = chosen.turned_card(), *rivals = rival.turned_card();
        if (!turned || !rivals) return;
        const auto place = turned - reinterpret_cast<uint8_t*>(&chosen.position);
        std::swap(*rivals, reinterpret_cast<uint8_t*>(&rival.position)[place]);
    }

    Stretch play_to_ending(Position& position, const Style& style) {
        Stretch stretch;
        for (bool is_first = true; position.cards_left(); is_first = false) {
            const Decision decision = player_.decide(position, style);
            if (is_first) stretch.at_a_glance = worth_of(decision, position);
            if (decision.moves.empty()) break;
            if (is_first && decision.reaches_ending) stretch.rival = rival_of(decision, position);
            const size_t followed = moves_followed(decision, style);
            const Brink brink = brink_of(position, std::span(decision.moves).first(followed));
            position = brink.after();
            if (decision.reaches_ending && followed == decision.moves.size())
                return {brink, stretch.rival, stretch.at_a_glance, decision.chance()};
        }
        stretch.worth = reward(position);
        if (!position.cards_left()) stretch.at_a_glance = 1;
        return stretch;
    }

    std::optional<Brink> rival_of(const Decision& decision, const Position& position) {
        if (!drill_.rival_spread || std::abs(decision.value) > DECIDED) return std::nullopt;
        const auto moves = player_.planner.rival_plan(decision.value, drill_.rival_spread * ONE, random_);
        return moves ? std::optional(brink_of(position, *moves)) : std::nullopt;
    }

    static Brink brink_of(Position position, std::span<const Move> moves) {
        for (Move move : moves.first(moves.size() - 1)) position.play(move);
        return {position, moves.back()};
    }

    float glance_at(const Position& position) {
        return position.cards_left() ? worth_of(player_.decide(position, style_), position) : 1;
    }

    float worth_of(const Decision& decision, const Position& position) const {
        return decision.reaches_ending ? decision.chance() : reward(position);
    }

    float reward(const Position& position) const {
        if (!position.cards_left()) return 1;
        int pieces = 0;
        for (const Stack* stack : position.table(player_.stacker).stacks) pieces += stack->down + stack->runs;
        return drill_.consolation * (1 - float(pieces) / DECK_SIZE);
    }

    Stretch make_a_mess(Position& position) {
        Style careless = style_.with_budget(CARELESS_BUDGET);
        careless.whim = {drill_.seed, CARELESS_WHIM};
        Stretch stretch;
        for (int count = 0; count < drill_.careless_endings && position.stock_size; count++) {
            if (random_() % ENDINGS_TO_AN_EARLY_DEAL == 0 && !position.has_gap()) {
                stretch = {.brink = Brink{position, DEAL}};
                position.play(DEAL);
            } else {
                stretch = play_to_ending(position, careless);
            }
        }
        return stretch;
    }

    Player& player_;
    const Style& style_;
    const Drill& drill_;
    std::mt19937 random_;
};
