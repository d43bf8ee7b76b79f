"""This module holds a thread for each core. The simulator releases the GIL, so games run in parallel."""

import os
from concurrent.futures import ThreadPoolExecutor

WORKERS = ThreadPoolExecutor(os.cpu_count())
