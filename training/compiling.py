"""This module compiles the simulator, generating its constants from the Python engine."""

import os
import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from solver import codes
from solver.fair.engine import (
    budgets,
    column_features,
    dealing,
    fallback,
    features,
    move_features,
    move_generator,
    network,
    stacks,
)
from solver.fair.engine.feature_groups import FeatureGroup
from spider import cards, position

SOURCES = Path(__file__).parent / "simulator"
BUILDS = Path(__file__).parents[1] / "build/simulator"
FLAGS = ["-std=c++20", "-O3", "-march=native", "-shared", "-fPIC", "-fno-semantic-interposition", "-Wall"]

_MODULES = (
    cards,
    position,
    codes,
    stacks,
    features,
    move_features,
    column_features,
    network,
    move_generator,
    fallback,
    dealing,
    budgets,
)


class NoCompiler(OSError):
    """No C++ compiler was found."""


def constants_header() -> str:
    """Return the text of constants.h, which declares the engine's constants and feature groups."""
    constants = {name: value for module in _MODULES for name, value in vars(module).items() if name.isupper()}
    constants |= {
        "FEATURE_COUNT": features.FEATURES.size,
        "MOVE_FEATURE_COUNT": move_features.MOVE_FEATURES.size,
    }
    declarations = (_declaration(name, value) for name, value in constants.items() if name[0] != "_")
    return "\n".join(["#pragma once", '#include "engine/feature_groups.h"', *filter(None, declarations), ""])


def _declaration(name: str, value: object) -> str | None:
    """Return the C++ declaration of a constant, or None if its type has none."""
    match value:
        case FeatureGroup():
            axes = ", ".join(f"Axis{{{axis[0]}, {axis[-1]}}}" for axis in value.axes)
            index = f"feature_index<{value.first}, {axes}>(point...)"
            return f"constexpr int {name}(auto... point) {{ return {index}; }}"
        case int():
            return f"constexpr auto {name} = {value}{'ULL' if value >= 2**31 else ''};"
        # Excludes named tuples, such as cards and moves.
        case [int(), *_] if type(value) in (tuple, list, range):
            return f"constexpr int {name}[] = {{{', '.join(map(str, value))}}};"
    return None


def compiled_library() -> Path:
    """Return the path of the shared library, compiling it if the source has changed."""
    header = constants_header()
    source = header + "".join(path.read_text() for path in sorted(SOURCES.rglob("*.*")))
    library = BUILDS / f"{sha256((source + ' '.join(FLAGS)).encode()).hexdigest()[:16]}.so"
    if not library.exists():
        BUILDS.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=BUILDS) as folder:
            Path(folder, "constants.h").write_text(header)
            _compile(Path(folder)).replace(library)
    return library


def _compile(folder: Path) -> Path:
    compiler, output = os.environ.get("CXX", "g++"), folder / "simulator.so"
    includes = [f"-I{folder}", f"-I{SOURCES}"]
    try:
        subprocess.run([compiler, *FLAGS, *includes, SOURCES / "library.cpp", "-o", output], check=True)
    except FileNotFoundError:
        raise NoCompiler(
            f"the simulator needs a C++20 compiler: install {compiler}, or name one in CXX"
        ) from None
    return output
