// This file bundles the learned weights. It mirrors model.py, and training/simulation.py packs the bytes.
#pragma once

#include "move_features.h"
#include "network.h"

struct Model {
    Network network;
    Policy policy;
};
