"""Gradient descent for the judge's network, and for the efforts that steer the search."""

import numpy as np

from solver.fair.facts import FACTS
from solver.fair.network import HIDDEN_SCALE, ONE, OUTPUT_SCALE, STAGES, UNITS
from solver.fair.traits import TRAITS
from training.curriculum import Term
from training.kinship import shared_with_kin
from training.simulation import Array, gathered, scattered

LARGEST_HIDDEN = 127 / HIDDEN_SCALE  # a weight must fit a byte
LEAST_DOUBT = 0.02  # keeps a sure table's stake finite
EFFORT_PER_NAT = 40  # so large that a likely move is nearly free


class Parameter:
    """An array of weights, moved by Adam with weight decay."""

    MOMENTUM, MEMORY = 0.9, 0.998
    TINY = 1e-20  # keeps an idle weight's sums from the very smallest floats, which are slow

    def __init__(self, values: Array, decay: float = 0, floor: float = 1e-5) -> None:
        self.values = values.astype(np.float32)
        self.decay, self._floor = decay, floor  # the floor keeps a rare input's steps small
        self._mean, self._square = np.zeros_like(self.values), np.zeros_like(self.values)
        self._steps = 0

    def descend(self, gradient: Array, rate: float) -> None:
        self.values *= 1 - rate * self.decay
        self.values -= self._step(gradient, rate)

    def _step(self, gradient: Array, rate: float) -> Array:
        self._steps += 1
        self._mean *= self.MOMENTUM
        self._mean += gradient + self.TINY
        self._square *= self.MEMORY
        self._square += gradient * gradient + self.TINY
        scale = ((1 - self.MEMORY) / (1 - self.MEMORY**self._steps)) ** 0.5
        step = np.sqrt(self._square)
        step += self._floor / scale
        np.divide(self._mean, step, out=step)
        step *= rate * (1 - self.MOMENTUM) / scale
        return step


class FactWeights(Parameter):
    """A row for each fact. What one fact learns, its neighbours in the family learn too."""

    WARMING = 200  # steps; at the full rate the first ones would silence some units for good

    def _step(self, gradient: Array, rate: float) -> Array:
        rate *= min((self._steps + 1) / self.WARMING, 1)
        return shared_with_kin(super()._step(shared_with_kin(gradient), rate))


class JudgeLearner:
    """The network in floats. Its inputs are centred, and the stages share most of their output weights."""

    def __init__(self, random: np.random.Generator) -> None:
        self.hidden = FactWeights(shared_with_kin(random.normal(0, 0.01, (FACTS.size, UNITS))), floor=1e-4)
        self.resting = Parameter(np.full(UNITS, 0.1))
        self.output = Parameter(0.15 * (-1.0) ** np.arange(UNITS))
        self.stage_output = Parameter(np.zeros((STAGES, UNITS)), decay=0.03)
        self.bias = Parameter(np.zeros(STAGES))
        self._usual_facts = np.zeros(FACTS.size, np.float32)
        self._steady = self._layers()

    def centre_on(self, facts: Array, keeps_values: bool) -> None:
        usual = facts.mean(axis=0, dtype=np.float32)
        if keeps_values:
            self.resting.values += (usual - self._usual_facts) @ self.hidden.values
        self._usual_facts = usual

    def learn(self, examples: Array, term: Term, rate: float) -> tuple[float, float]:
        """One step. Gives the mean squared errors before it: of the values, and of the regrets."""
        facts, changes = (np.ascontiguousarray(examples["facts"][:, which]) for which in range(2))
        stages = examples["stages"].T.ravel()  # the chosen endings come first, and then their rivals
        totals = gathered(facts, self.hidden.values) + self._uncentred_resting()
        units = np.maximum(np.concatenate([totals, totals + gathered(changes, self.hidden.values)]), 0)
        squares, output = units * units, (self.output.values + self.stage_output.values)[stages]
        chosen, rival = sigmoid(np.vecdot(squares, output) + self.bias.values[stages]).reshape(2, -1)
        errors, regret_errors = chosen - examples["sequel"], rival - chosen - examples["regret"]
        pull = term.rivalry * regret_errors
        stakes = (LEAST_DOUBT + 4 * examples["chance"] * (1 - examples["chance"])) ** -term.zeal
        slopes = (np.stack([errors - pull, pull]) * (stakes / stakes.sum())).reshape(-1, 1)
        at_units = 2 * slopes * output * units
        at_stages = np.eye(STAGES, dtype=np.float32)[stages].T
        at_resting = at_units.sum(axis=0)
        at_chosen, at_rivals = np.split(at_units, 2)
        at_hidden = scattered(facts, at_chosen + at_rivals) + scattered(changes, at_rivals)
        self.hidden.descend(at_hidden - np.outer(self._usual_facts, at_resting), rate)
        np.clip(self.hidden.values, -LARGEST_HIDDEN, LARGEST_HIDDEN, out=self.hidden.values)
        self.resting.descend(at_resting, rate)
        self.output.descend((slopes * squares).sum(axis=0), rate)
        self.stage_output.descend(at_stages @ (slopes * squares), rate)
        self.bias.descend(at_stages @ slopes[:, 0], rate)
        return float(np.mean(errors**2)), float(np.mean(regret_errors**2))

    def settle(self, share: float) -> None:
        """Moves the weights that play a share of the way to those that learn, whose last steps were noise."""
        self._steady = [
            old + share * (new - old) for old, new in zip(self._steady, self._layers(), strict=True)
        ]

    def rounded(self) -> bytes:
        exact, resting, output, bias = self._steady
        hidden = np.rint(exact * HIDDEN_SCALE)
        resting = resting * HIDDEN_SCALE + self._usual_facts @ (exact * HIDDEN_SCALE - hidden)
        numbers = np.rint(np.concatenate([resting, output.ravel() * OUTPUT_SCALE, bias * ONE]))
        return bytes(hidden.astype("i1")) + bytes(numbers.astype("<i4"))

    def _layers(self) -> list[Array]:
        output = self.output.values + self.stage_output.values
        return [self.hidden.values.copy(), self._uncentred_resting(), output, self.bias.values.copy()]

    def _uncentred_resting(self) -> Array:
        resting: Array = self.resting.values - self._usual_facts @ self.hidden.values
        return resting


class EffortLearner:
    """A softmax over each table's moves, fitted to the moves of the plans that came out best."""

    def __init__(self) -> None:
        self.weights = Parameter(np.zeros(TRAITS.size), decay=0.01, floor=3e-4)

    def learn(self, candidates: Array, rate: float) -> float:
        """One step on the cross-entropy, which it gives in bits."""
        traits, starts = candidates["traits"], np.flatnonzero(candidates["is_first"])
        weights = np.append(self.weights.values, 0)  # a missing trait is -1
        odds = np.exp(-weights[traits].sum(axis=1))
        shares = odds / np.add.reduceat(odds, starts)[np.cumsum(candidates["is_first"]) - 1]
        stakes = candidates["stake"] / candidates["stake"][starts].sum()
        errors = np.repeat(stakes * (candidates["is_chosen"] - shares), traits.shape[1])
        gradient = np.bincount(traits.ravel() + 1, errors, len(weights))[1:]
        self.weights.descend(gradient.astype(np.float32), rate)
        return float(-(stakes * np.log2(shares))[candidates["is_chosen"]].sum())

    def rounded(self) -> bytes:
        return bytes(np.rint(self.weights.values * EFFORT_PER_NAT).astype("<i4"))


def sigmoid(log_odds: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
    return chances
