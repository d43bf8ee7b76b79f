// This file defines the limits of a search. It mirrors budgets.py, which supplies their values.
#pragma once

#include "constants.h"

struct Budget {
    int work, work_when_winning, work_per_leaf, deals, winning_value, surplus_divisor;

    int score(int value, int moves) const {
        if (value > winning_value) value = winning_value + (value - winning_value) / surplus_divisor;
        return value - MOVE_PENALTY * moves;
    }
};
