"""This module runs the `spider-solitaire` command from a checkout."""

from . import main

if __name__ == "__main__":
    raise SystemExit(main())
