"""Takes a pupil through a recipe, with a checkpoint every so many rounds."""

import numpy as np

from solver.fair.weights import HintWeights
from training.curriculum import Recipe
from training.school import RoundResult, School
from training.steering import Steering
from training.workspace import Workspace, digest

ROUNDS_BETWEEN_SAVES = 100


def train(recipe: Recipe, seed: int, workspace: Workspace) -> dict[int, HintWeights]:
    schools, names, trained = [School(seed)], [str(seed)], {}
    for number, term in enumerate(recipe.terms, 1):
        # Named for all that leads up to it, so that a recipe can change and keep the terms that it had.
        name = "term-" + digest(repr((names[term.follows], term[1:])).encode())
        school = workspace.load(name, schools[term.follows].for_a_new_term())
        while school.rounds < term.rounds:
            rounds = min(ROUNDS_BETWEEN_SAVES, term.rounds - school.rounds)
            results = np.ma.masked_invalid([school.run_round(term) for _ in range(rounds)])
            result = RoundResult(*results.mean(axis=0).filled(np.nan))  # a first round has taught nothing
            workspace.save(name, school)
            print(
                f"term {number}, {term.suits}-suit, round {school.rounds} of {term.rounds}: {result}",
                flush=True,
            )
        schools.append(school)
        names.append(name)
        trained[term.suits] = school.weights()
    for suits, rounds in recipe.steering_rounds.items():
        trained[suits] = _steered(trained[suits], suits, rounds, seed, workspace)
    return trained


def _steered(weights: HintWeights, suits: int, rounds: int, seed: int, workspace: Workspace) -> HintWeights:
    name = f"steering-{suits}-{rounds}-{digest(weights.numbers)}"
    steering = workspace.load(name, Steering(weights, suits, seed))
    while steering.rounds < rounds:
        for _ in range(min(ROUNDS_BETWEEN_SAVES, rounds - steering.rounds)):
            steering.run_round(rounds)
        workspace.save(name, steering)
        print(f"steering, {suits}-suit, round {steering.rounds} of {rounds}", flush=True)
    return steering.weights()
