"""Compiles the simulator. Its constants, and the numbers of its facts, come from the player's own source."""

import os
import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from solver import codes
from solver.fair import (
    budgets,
    column_facts,
    dealing,
    facts,
    network,
    options,
    planner,
    rescue,
    stacks,
    traits,
)
from solver.fair.families import Family
from spider import cards, position

SOURCES = Path(__file__).parent / "simulator"
BUILDS = Path(__file__).parents[1] / "build/simulator"
FLAGS = [
    "-std=c++20",
    "-O3",
    "-march=native",
    "-shared",
    "-fPIC",
    "-fno-semantic-interposition",
    "-Wall",
]

_MODULES = (
    cards,
    position,
    codes,
    stacks,
    facts,
    traits,
    column_facts,
    network,
    options,
    planner,
    rescue,
    dealing,
    budgets,
)


class NoCompiler(OSError):
    pass


def constants_header() -> str:
    constants = {name: value for module in _MODULES for name, value in vars(module).items() if name.isupper()}
    constants |= {"FACT_COUNT": facts.FACTS.size, "TRAIT_COUNT": traits.TRAITS.size}
    declarations = (_declaration(name, value) for name, value in constants.items() if name[0] != "_")
    return "\n".join(["#pragma once", '#include "family.h"', *filter(None, declarations), ""])


def _declaration(name: str, value: object) -> str | None:
    match value:
        case Family():
            axes = ", ".join(f"Axis{{{axis[0]}, {axis[-1]}}}" for axis in value.axes)
            return (
                f"constexpr int {name}(auto... point) {{ return family<{value.first}, {axes}>(point...); }}"
            )
        case int():
            return f"constexpr auto {name} = {value}{'ULL' if value >= 2**31 else ''};"
        case [int(), *_] if type(value) in (tuple, list, range):  # and not a card or a move
            return f"constexpr int {name}[] = {{{', '.join(map(str, value))}}};"
    return None


def compiled_library() -> Path:
    """Compiles only if the source has changed."""
    header = constants_header()
    source = header + "".join(path.read_text() for path in sorted(SOURCES.iterdir()))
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
