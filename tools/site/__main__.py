"""This module runs the build from the command line."""

import sys

from tools.site.build import ROOT, build

if __name__ == "__main__":
    folder = "build/site" if sys.argv[1:] == ["--for-wheel"] else "dist"
    build(ROOT / folder)
    print(f"Built {folder}/")
