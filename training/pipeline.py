"""This module runs a recipe's training phases, saving checkpoints as it goes."""

import numpy as np

from solver.fair.weights import HintWeights
from training.recipes import Recipe
from training.trainer import RoundResult, Trainer
from training.workspace import Workspace, digest

ROUNDS_BETWEEN_SAVES = 100


def train(recipe: Recipe, seed: int, workspace: Workspace) -> dict[int, HintWeights]:
    """Run the recipe, resuming from any checkpoints, and return the weights for each suit count."""
    trainers, names, trained = [Trainer(seed)], [str(seed)], {}
    for number, phase in enumerate(recipe.phases, 1):
        # The name covers every earlier phase, so editing a recipe retrains only the phases that it affects.
        name = "phase-" + digest(repr((names[phase.starts_from], phase[1:])).encode())
        trainer = workspace.load(name, trainers[phase.starts_from].for_new_phase())
        while trainer.rounds < phase.rounds:
            rounds = min(ROUNDS_BETWEEN_SAVES, phase.rounds - trainer.rounds)
            results = np.ma.masked_invalid([trainer.run_round(phase) for _ in range(rounds)])
            # A phase's first round reports no errors.
            result = RoundResult(*results.mean(axis=0).filled(np.nan))
            workspace.save(name, trainer)
            print(
                f"phase {number}, {phase.suits}-suit, round {trainer.rounds} of {phase.rounds}: {result}",
                flush=True,
            )
        trainers.append(trainer)
        names.append(name)
        trained[phase.suits] = trainer.weights()
    return trained
