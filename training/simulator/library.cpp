// This file holds the entry points that training/simulation.py calls. An array that one returns is valid
// until the same thread calls it again.
#include <map>
#include <string_view>

#include "luck.h"
#include "policy_gradient.h"
#include "self_play.h"
#include "sparse.h"

struct Span {
    const void* start;
    size_t bytes;

    template <class T>
    Span(const std::vector<T>& items) : start(items.data()), bytes(items.size() * sizeof(T)) {}
};

// A move record is one move of a game, with the value of the plan that it was part of.
struct MoveRecord {
    int32_t value;
    Move move;
    int8_t rows_left, face_down, suits;
};

static thread_local Player player;

extern "C" void set_budget(PlayerParams* params, int work) { *params = params->with_budget(work); }

// Plays to a win or a dead end, and leaves the final position in `position`.
extern "C" void play(Position* position, const PlayerParams* params, Span* found) {
    static thread_local std::vector<MoveRecord> records;
    records.clear();
    player.start_game();
    while (position->cards_left()) {
        const Decision decision = player.decide(*position, *params);
        if (decision.moves.empty()) break;
        for (size_t index = 0; index < moves_followed(decision, *params); index++) {
            const int8_t rows_left = position->rows_left(), face_down = position->face_down();
            records.push_back({decision.value, decision.moves[index], rows_left, face_down,
                               int8_t(View{*position}.suits())});
            position->play(decision.moves[index]);
        }
    }
    *found = records;
}

// Stores the luck of a game's new cards.
extern "C" void measure_luck(const Position* position, const PlayerParams* params, const Move* moves, int size,
                             uint32_t seed, float* luck) {
    player.start_game();
    *luck = luck_in(*position, std::span(moves, size), *params, player, seed);
}

// Stores the value of the best plan. Returns false at a dead end and in a won game.
extern "C" int best_value(const Position* position, const PlayerParams* params, int32_t* value) {
    player.start_game();
    const Decision decision = player.decide(*position, *params);
    *value = decision.value;
    return !decision.moves.empty();
}

// Counts the features of the leaf that the move ends a plan in, and returns its value.
extern "C" int evaluate_leaf(const Position* position, const PlayerParams* params, const Move* move,
                             FeatureCounts* counts) {
    player.start_game();
    const Table leaf = player.leaf_of(*position, *params, *move);
    player.cache.evaluator.count_features(leaf, move->deals(), *counts);
    return player.cache.evaluator.value(leaf, move->deals());
}

// Lists the planner's moves with their search costs. A move that ends a plan costs 0.
extern "C" void list_moves(const Position* position, const PlayerParams* params, Span* found) {
    static thread_local std::vector<CostedMove> moves;
    moves.clear();
    player.start_game();
    const Table table = player.prepare(*position, *params);
    const Policy& policy = params->models[View{*position}.suits()]->policy;
    MoveList others(table, position->rows_left(), policy, [](Move move) { moves.push_back({0, move}); });
    moves.insert(moves.end(), others.begin(), others.end());
    *found = moves;
}

extern "C" int play_episode(const Position* position, const PlayerParams* params, const EpisodeConfig* config,
                            Span* found) {
    static thread_local std::vector<Example> examples;
    player.start_game();
    SelfPlay game(player, *params, *config);
    const bool wins = game.wins(*position);
    *found = examples = std::move(game.examples);
    return wins;
}

extern "C" void add_policy_gradient(const Position* position, const PlayerParams* params,
                                    PolicyGradient* gradient) {
    player.start_game();
    add_game_gradient(*position, *params, player, *gradient);
}

// Returns the size of a struct whose layout Python repeats, or 0 for any other name.
extern "C" int struct_size(const char* name) {
    static const std::map<std::string_view, int> sizes{
        {"Budget", sizeof(Budget)},
        {"CostedMove", sizeof(CostedMove)},
        {"EpisodeConfig", sizeof(EpisodeConfig)},
        {"Example", sizeof(Example)},
        {"Model", sizeof(Model)},
        {"MoveRecord", sizeof(MoveRecord)},
        {"PlayerParams", sizeof(PlayerParams)},
        {"Position", sizeof(Position)},
        {"Span", sizeof(Span)},
    };
    return sizes.contains(name) ? sizes.at(name) : 0;
}
