// The simulator's entry points. Each returns arrays that are good until its thread calls it again.
#include "candidates.h"
#include "self_play.h"
#include "sparse.h"
#include "steering.h"

struct Span {
    const void* start;
    size_t bytes;

    template <class T>
    Span(const std::vector<T>& items) : start(items.data()), bytes(items.size() * sizeof(T)) {}
};

// One move of a game, with the judge's value of the plan that it was part of.
struct Turn {
    int32_t value;
    Move move;
    int8_t rows_left, face_down, suits;
};

static thread_local Player player;

extern "C" void set_budget(Style* style, int work) { *style = style->with_budget(work); }

// Plays to a win or a dead end, and leaves the position there.
extern "C" void play(Position* position, const Style* style, Span* turns_played) {
    static thread_local std::vector<Turn> turns;
    turns.clear();
    player.start_game();
    while (position->cards_left()) {
        const Decision decision = player.decide(*position, *style);
        if (decision.moves.empty()) break;
        for (size_t index = 0; index < moves_followed(decision, *style); index++) {
            const int8_t rows_left = position->rows_left(), face_down = position->face_down();
            turns.push_back(
                {decision.value, decision.moves[index], rows_left, face_down, int8_t(position->suits())});
            position->play(decision.moves[index]);
        }
    }
    *turns_played = turns;
}

// The value of the hint's plan. False at a dead end, or once the game is won.
extern "C" int appraise(const Position* position, const Style* style, int32_t* value) {
    player.start_game();
    const Decision decision = player.decide(*position, *style);
    *value = decision.value;
    return !decision.moves.empty();
}

extern "C" int practise(const Position* position, const Style* style, const Drill* drill, Span* found) {
    static thread_local std::vector<Example> examples;
    player.start_game();
    SelfPlay game(player, *style, *drill);
    const bool wins = game.wins(*position);
    *found = examples = std::move(game.examples);
    return wins;
}

extern "C" void list_candidates(const Position* position, const Style* style, int small_budget, Span* found) {
    static thread_local std::vector<Candidate> candidates;
    player.start_game();
    *found = candidates = candidates_in(*position, *style, small_budget, player);
}

extern "C" void find_slopes(const Position* position, const Style* style, int thoroughness, Slopes* found) {
    player.start_game();
    *found = slopes_in(*position, *style, thoroughness, player);
}
