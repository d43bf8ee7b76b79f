"""Teaches the fair hint by self-play; docs/training.md is the manual."""

import os

# NumPy's idle threads would spin on the cores that the games need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
