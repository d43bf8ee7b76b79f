"""This package trains the hint by self-play. Its manual is docs/training.md."""

import os

# NumPy's idle threads would spin on the cores that the games need. This must be set before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
