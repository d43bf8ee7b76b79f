"""A thread for each core. The simulator lets go of Python's lock, so its games are played side by side."""

import os
from concurrent.futures import ThreadPoolExecutor

WORKERS = ThreadPoolExecutor(os.cpu_count())
