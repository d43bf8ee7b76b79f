import os
import sys

# The matrices are small, so threads would only contend. This must be said before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from training.command import main

sys.exit(main())
