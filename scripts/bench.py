"""Times tnx-fixed beside its peers, and rewrites docs/performance.md and its plots.

It needs an x86-64 Linux with AVX2, node, Rust's wasm32-unknown-unknown target, and from Debian
clang, time, libbenchmark-dev, libsleef-dev and libfixmath-dev.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from bench_costs import measure_costs
from bench_gameplay import Gameplay
from bench_page import render
from bench_results import Results, best_of_survey
from bench_statements import Statements
from tools import (
    BUILD,
    MATPLOTLIB,
    ROOT,
    build,
    clang,
    fetch,
    find_build_tools,
    install_library,
    output,
    run,
)

FOLDER = BUILD / "bench"
RUST = (
    "--release",
    "--ignore-rust-version",
    "--manifest-path",
    ROOT / "bench/rust/Cargo.toml",
    "--target-dir",
    FOLDER / "rust",
)


def build_modules() -> list[Path]:
    prefix = install_library()
    for name, compiler in ("gcc", "g++"), ("clang", clang()):
        build(
            ROOT / "bench",
            FOLDER / name,
            f"-DCMAKE_PREFIX_PATH={prefix}",
            f"-DCMAKE_CXX_COMPILER={compiler}",
        )
    output("cargo", "build", "--locked", *RUST)
    return [*sorted(FOLDER.glob("*/modules/*.so")), FOLDER / "rust/release/librust.so"]


def measure(program: str, pattern: str, repetitions: int, *modules: Path) -> dict[str, Any]:
    results = FOLDER / f"{program}.json"
    options = [
        f"filter={pattern}",
        f"repetitions={repetitions}",
        "enable_random_interleaving=true",
        f"out={results}",
    ]
    output(FOLDER / "gcc" / program, *(f"--benchmark_{option}" for option in options), *modules)
    return dict(json.loads(results.read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "filter",
        nargs="?",
        help="a regex over operation/contender/module/count/inputs: print just these",
    )
    parser.add_argument("--repetitions", type=int, default=7)
    arguments = parser.parse_args()

    find_build_tools()
    modules = build_modules()
    if arguments.filter:
        print(
            Results(measure("harness", arguments.filter, arguments.repetitions, *modules)).listing()
        )
        return

    results = Results(measure("harness", ".", arguments.repetitions, *modules))
    (FOLDER / "all.txt").write_text(results.listing() + "\n")
    survey = best_of_survey(measure("survey", ".", arguments.repetitions))
    modes = (
        measure(f"statements_{mode}", ".", arguments.repetitions) for mode in ("fixed", "float")
    )
    gameplay = Gameplay(output(FOLDER / "gcc/gameplay"))
    page = render(results, survey, Statements(*modes), gameplay, measure_costs(FOLDER))
    (ROOT / "docs/performance.md").write_text(page)
    run(
        sys.executable,
        "scripts/bench_plots.py",
        FOLDER / "harness.json",
        env={"PYTHONPATH": str(fetch(MATPLOTLIB))},
    )
    print(page)


if __name__ == "__main__":
    main()
