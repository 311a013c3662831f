"""Times tnx-fixed beside its peers. It needs an x86-64 Linux with AVX2, and from Debian:
clang, libbenchmark-dev, libsleef-dev and libfixmath-dev.
"""

import argparse
import json
from pathlib import Path

from bench_results import Results
from tools import BUILD, ROOT, build, clang, find_build_tools, install_library, output

FOLDER = BUILD / "bench"
RUST = ("--release", "--ignore-rust-version", "--manifest-path", ROOT / "bench/rust/Cargo.toml", "--target-dir", FOLDER / "rust")


def build_modules() -> list[Path]:
    prefix = install_library()
    for name, compiler in ("gcc", "g++"), ("clang", clang()):
        build(ROOT / "bench", FOLDER / name, f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={compiler}")
    output("cargo", "build", "--locked", *RUST)
    return [*sorted(FOLDER.glob("*/modules/*.so")), FOLDER / "rust/release/librust.so"]


def measure(program: str, pattern: str, repetitions: int, *modules: Path) -> Path:
    results = FOLDER / f"{program}.json"
    options = [f"filter={pattern}", f"repetitions={repetitions}", "enable_random_interleaving=true", f"out={results}"]
    output(FOLDER / "gcc" / program, *(f"--benchmark_{option}" for option in options), *modules)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default=".", help="a regex over operation/contender/module/count/inputs")
    parser.add_argument("--repetitions", type=int, default=5)
    arguments = parser.parse_args()

    find_build_tools()
    modules = build_modules()
    results = Results(json.loads(measure("harness", arguments.filter, arguments.repetitions, *modules).read_text()))
    print(results.listing())


if __name__ == "__main__":
    main()
