import pytest

from solver.fair import budgets


@pytest.fixture
def small_budgets(monkeypatch):
    """Quicker, and a harder test of the promises: almost every search is cut short."""
    monkeypatch.setattr(budgets, "PLAN_BUDGET", {1: 80, 2: 80, 4: 120})
    monkeypatch.setattr(budgets, "DEAL_BUDGET", 15)
    monkeypatch.setattr(budgets, "RESCUE_BUDGET", 600)
