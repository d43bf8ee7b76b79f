// This file defines the limits of a search. It mirrors budgets.py, which supplies their values.
#pragma once

struct Budget {
    int work, work_when_winning, work_per_leaf, deals, winning_value, move_penalty;
};
