"""This module bundles the learned weights that a search needs."""

from typing import NamedTuple

from solver.fair.engine.network import Network


class Model(NamedTuple):
    """A model holds the network that values leaves, and the policy that orders the search."""

    network: Network
    policy: tuple[int, ...]  # a weight for each move feature
