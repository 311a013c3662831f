"""Times the gameplay maths beside the textbook float versions, and prints a Markdown table."""

import argparse
import os
import subprocess
from pathlib import Path

from tools import ROOT, run

# The aim, as a multiple of float's time.
AIM = 2.0


def build() -> Path:
    program = ROOT / "build/bench_gameplay"
    program.parent.mkdir(exist_ok=True)
    target = ROOT / "target"
    # As CMake builds it: with no other crate type, the link-time optimiser runs.
    archive = ["--lib", "--crate-type=staticlib", f"--target-dir={target}"]
    run("cargo", "rustc", "--release", "--locked", *archive)
    options = ["-std=c++20", "-O2", "-DTNX_DETERMINISM", f"-I{ROOT / 'include'}", f"-o{program}"]
    sources = [str(ROOT / "bench/gameplay.cpp"), str(target / "release/libtnx_fixed.a")]
    run(os.environ.get("CXX", "c++"), *options, *sources)
    return program


def table(output: str) -> str:
    """From the lines that bench/gameplay.cpp prints."""
    lines = ["| Function | Fixed point, ns | Float, ns | Ratio |", "| --- | ---: | ---: | ---: |"]
    met = 0
    rows = [line.split("\t") for line in output.splitlines()]
    for name, ours, theirs in rows:
        ratio = float(ours) / float(theirs)
        met += ratio <= AIM
        lines.append(f"| {name} | {float(ours):.1f} | {float(theirs):.1f} | {ratio:.1f} |")
    return "\n".join([*lines, "", f"{met} of {len(rows)} take at most {AIM:g} times float's time."])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the names of the cases")
    parser.add_argument("--rounds", type=int, default=300, help="each case keeps its best round")
    arguments = parser.parse_args()
    command = [str(build()), str(arguments.rounds), arguments.only]
    print(table(subprocess.check_output(command, text=True)))


if __name__ == "__main__":
    main()
