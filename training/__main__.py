"""This module runs the training command, for `python -m training`."""

import sys

from training.command import main

sys.exit(main())
