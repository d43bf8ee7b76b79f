"""This module shares the hint's fixture with the training tests."""

from tests.solver.fair.conftest import small_budgets  # noqa: F401
