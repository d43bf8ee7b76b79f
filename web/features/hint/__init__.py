"""The hint suggests a move from the visible cards alone, and says why."""
