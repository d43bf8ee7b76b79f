"""This module trains the evaluator's network and the search's policy by gradient descent."""

import numpy as np

from solver.fair.engine.features import FEATURES
from solver.fair.engine.move_features import MOVE_FEATURES
from solver.fair.engine.network import HIDDEN_SCALE, HIDDEN_UNITS, OUTPUT_SCALE, STAGES, VALUE_SCALE
from training.recipes import Phase
from training.simulation import Array, sparse_product, sparse_transposed_product
from training.smoothing import smooth

MAX_HIDDEN_WEIGHT = 127 / HIDDEN_SCALE  # a weight must fit a byte
MIN_UNCERTAINTY = 0.02  # bounds the weight of a nearly decided example
# An advantage is noisier the more features its two leaves differ in. Its weight in the loss, relative to the
# value's, is therefore ADVANTAGE_WEIGHT / (BASE_DIFFERENCE + that number).
ADVANTAGE_WEIGHT, BASE_DIFFERENCE = 900, 8


class Parameter:
    """A parameter is an array of weights that Adam updates, with decoupled weight decay."""

    BETA1, BETA2 = 0.9, 0.998
    TINY = 1e-20  # stops an unused weight's moments from becoming denormal floats, which are slow

    def __init__(self, values: Array, weight_decay: float = 0, epsilon: float = 1e-5) -> None:
        self.values = values.astype(np.float32)
        self.weight_decay, self._epsilon = weight_decay, epsilon  # epsilon limits the steps of a rare feature
        self._mean, self._square = np.zeros_like(self.values), np.zeros_like(self.values)
        self._steps = 0

    def descend(self, gradient: Array, learning_rate: float) -> None:
        """Take one step against the gradient."""
        self.values *= 1 - learning_rate * self.weight_decay
        self.values -= self._step(gradient, learning_rate)

    def _step(self, gradient: Array, learning_rate: float) -> Array:
        self._steps += 1
        self._mean *= self.BETA1
        self._mean += gradient + self.TINY
        self._square *= self.BETA2
        self._square += gradient * gradient + self.TINY
        scale = ((1 - self.BETA2) / (1 - self.BETA2**self._steps)) ** 0.5
        step = np.sqrt(self._square)
        step += self._epsilon / scale
        np.divide(self._mean, step, out=step)
        step *= learning_rate * (1 - self.BETA1) / scale
        return step


class FeatureWeights(Parameter):
    """This parameter has a row for each feature, and smooths each step over neighbouring features."""

    WARMUP_STEPS = 200  # at the full rate, the first steps would leave some units dead

    def _step(self, gradient: Array, learning_rate: float) -> Array:
        learning_rate *= min((self._steps + 1) / self.WARMUP_STEPS, 1)
        return smooth(super()._step(smooth(gradient), learning_rate))


class EvaluatorLearner:
    """This learner holds the evaluator's network in floats.

    Its inputs are centred, and each stage's output weights are an offset from shared ones.
    """

    def __init__(self, random: np.random.Generator) -> None:
        self.hidden = FeatureWeights(
            smooth(random.normal(0, 0.01, (FEATURES.size, HIDDEN_UNITS))), epsilon=1e-4
        )
        self.hidden_bias = Parameter(np.full(HIDDEN_UNITS, 0.1))
        self.output = Parameter(0.15 * (-1.0) ** np.arange(HIDDEN_UNITS))
        self.stage_output = Parameter(np.zeros((STAGES, HIDDEN_UNITS)), weight_decay=0.03)
        self.output_bias = Parameter(np.zeros(STAGES))
        self._mean_features = np.zeros(FEATURES.size, np.float32)
        self._averaged = self._layers()

    def centre_on(self, features: Array, preserves_values: bool) -> None:
        """Centre the inputs on the mean of this batch, optionally adjusting the bias to match."""
        mean = features.mean(axis=0, dtype=np.float32)
        if preserves_values:
            self.hidden_bias.values += (mean - self._mean_features) @ self.hidden.values
        self._mean_features = mean

    def learn(self, examples: Array, phase: Phase, learning_rate: float) -> tuple[float, float]:
        """Take one step, and return the mean squared errors of the values and advantages before it."""
        features, changes = (np.ascontiguousarray(examples["features"][:, which]) for which in range(2))
        stages = examples["stages"].T.ravel()  # the chosen leaves come first, and then their alternatives
        totals = sparse_product(features, self.hidden.values) + self._uncentred_hidden_bias()
        units = np.maximum(np.concatenate([totals, totals + sparse_product(changes, self.hidden.values)]), 0)
        squares, output = units * units, (self.output.values + self.stage_output.values)[stages]
        log_odds = np.vecdot(squares, output) + self.output_bias.values[stages]
        chosen, alternative = sigmoid(log_odds).reshape(2, -1)
        errors, advantage_errors = chosen - examples["target"], alternative - chosen - examples["advantage"]
        differences = np.abs(changes).sum(axis=1, dtype=np.int16).astype(np.float32)
        advantage_term = advantage_errors * ADVANTAGE_WEIGHT / (BASE_DIFFERENCE + differences)
        uncertainty = MIN_UNCERTAINTY + 4 * examples["chance"] * (1 - examples["chance"])
        importance = uncertainty**-phase.certainty_exponent
        # Each `at_…` is the gradient of the loss at that part of the network.
        at_values = np.stack([errors - advantage_term, advantage_term]) * (importance / importance.sum())
        at_values = at_values.reshape(-1, 1)
        at_units = 2 * at_values * output * units
        by_stage = np.eye(STAGES, dtype=np.float32)[stages].T
        at_hidden_bias = at_units.sum(axis=0)
        at_chosen, at_alternatives = np.split(at_units, 2)
        at_hidden = sparse_transposed_product(features, at_chosen + at_alternatives)
        at_hidden += sparse_transposed_product(changes, at_alternatives)
        self.hidden.descend(at_hidden - np.outer(self._mean_features, at_hidden_bias), learning_rate)
        np.clip(self.hidden.values, -MAX_HIDDEN_WEIGHT, MAX_HIDDEN_WEIGHT, out=self.hidden.values)
        self.hidden_bias.descend(at_hidden_bias, learning_rate)
        self.output.descend((at_values * squares).sum(axis=0), learning_rate)
        self.stage_output.descend(by_stage @ (at_values * squares), learning_rate)
        self.output_bias.descend(by_stage @ at_values[:, 0], learning_rate)
        return float(np.mean(errors**2)), float(np.mean(advantage_errors**2))

    def update_average(self, share: float) -> None:
        """Move the averaged weights, which are the ones that play, this share of the way to the latest."""
        self._averaged = [
            old + share * (new - old) for old, new in zip(self._averaged, self._layers(), strict=True)
        ]

    def rounded(self) -> bytes:
        """Return the averaged weights in fixed point, laid out as in a weights file."""
        exact, hidden_bias, output, output_bias = self._averaged
        hidden = np.rint(exact * HIDDEN_SCALE)
        hidden_bias = hidden_bias * HIDDEN_SCALE + self._mean_features @ (exact * HIDDEN_SCALE - hidden)
        numbers = np.rint(
            np.concatenate([hidden_bias, output.ravel() * OUTPUT_SCALE, output_bias * VALUE_SCALE])
        )
        return bytes(hidden.astype("i1")) + bytes(numbers.astype("<i4"))

    def _layers(self) -> list[Array]:
        output = self.output.values + self.stage_output.values
        return [
            self.hidden.values.copy(),
            self._uncentred_hidden_bias(),
            output,
            self.output_bias.values.copy(),
        ]

    def _uncentred_hidden_bias(self) -> Array:
        hidden_bias: Array = self.hidden_bias.values - self._mean_features @ self.hidden.values
        return hidden_bias


class PolicyLearner(Parameter):
    """This learner holds the policy's weights, in units of search cost."""

    BETA1, BETA2 = 0.8, 0.99

    def __init__(self) -> None:
        super().__init__(np.zeros(MOVE_FEATURES.size), epsilon=0.05)

    def rounded(self) -> bytes:
        """Return the weights laid out as in a weights file."""
        return bytes(np.rint(self.values).astype("<i4"))


def sigmoid(log_odds: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
    return chances
