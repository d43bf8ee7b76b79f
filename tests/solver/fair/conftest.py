"""This module holds the fixture that shrinks the hint's budgets."""

import pytest

from solver.fair.engine import budgets


@pytest.fixture
def small_budgets(monkeypatch):
    """Shrink the budgets. That is quicker, and a harder test, since almost every search is cut short."""
    monkeypatch.setattr(budgets, "PLAN_BUDGET", {1: 80, 2: 80, 4: 120})
    monkeypatch.setattr(budgets, "DEAL_BUDGET", 15)
    monkeypatch.setattr(budgets, "FALLBACK_BUDGET", 600)
