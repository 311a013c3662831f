"""What the harness does not measure: size, compile time, wasm, Jolt, and growth with the world."""

import json
import os
import re
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from matrix import wasm_library
from tools import BUILD, ROOT, build, clang, exports, jolt_source, output

PREFIX = BUILD / "install"
# What a typical simulation calls, besides all of Fixed32's scalar functions.
COMMON_KERNELS = (
    "add sub mul div mul_unit scale add_scaled integrate damp neg abs min max clamp fill compare "
    "select sqrt rsqrt sin cos sin_cos from_float to_float"
)
BY_PROXY = (
    "run|check|error_take|watch.*|count|indices|add|sub|scale|integrate|damp|advance|advance_scaled"
)


class Costs(NamedTuple):
    kilobytes: dict[str, float]
    compile_seconds: dict[str, float]
    wasm: dict[str, dict[str, float]]
    jolt_microseconds: dict[str, float]
    # For each number of entities: nanoseconds per entity and tick, and peak megabytes.
    growth: dict[int, tuple[float, float]]


def added_kilobytes(folder: Path) -> dict[str, float]:
    names = sorted(exports())
    (folder / "empty.c").write_text("int main(void) { return 0; }\n")

    def size(pattern: str) -> float:
        used = [f"-u{name}" for name in names if re.match(pattern, name)]
        output(
            "cc",
            "-s",
            "-Wl,--gc-sections",
            *used,
            "empty.c",
            PREFIX / "lib/libtnx_fixed.a",
            "-o",
            "sized",
            cwd=folder,
        )
        return (folder / "sized").stat().st_size / 1000

    common = COMMON_KERNELS.split()
    kernels = f"tnx_field_({'|'.join(common)})$"
    uses = {
        f"Fixed32 and the {len(common)} common field kernels": f"tnx_fixed32_|{kernels}",
        "Fixed32 and every operation of FieldProxy": f"tnx_fixed32_|tnx_field_({BY_PROXY})$",
        "Fixed32 and every field function of C": "tnx_fixed32_|tnx_field_(?!run)",
        "everything, which the handshake pulls in": "tnx_",
    }
    return {use: size(pattern) - size("nothing") for use, pattern in uses.items()}


def compile_seconds() -> dict[str, float]:
    def seconds(compiler: str, source: str) -> float:
        flags = "-std=c++20", "-O2", "-DTNX_DETERMINISM", f"-I{PREFIX}/include"
        start = time.perf_counter()
        output(compiler, *flags, f"-include{source}", "-xc++", "-c", os.devnull, "-o", os.devnull)
        return time.perf_counter() - start

    def best(compiler: str, source: str) -> float:
        return min(seconds(compiler, source) for _ in range(5))

    sources = {
        "SimFloat.h": "tnx/SimFloat.h",
        "FieldProxy.h": "tnx/FieldProxy.h",
        "All of examples/swarm": str(ROOT / "examples/swarm/main.cpp"),
    }
    return {
        f"{what} with {name}": best(compiler, source) - best(compiler, "stddef.h")
        for what, source in sources.items()
        for name, compiler in (("gcc", "g++"), ("clang", clang()))
    }


def growth(folder: Path) -> dict[int, tuple[float, float]]:
    program = folder / "growing_swarm"
    flags = "-std=c++20", "-O3", "-DTNX_DETERMINISM", f"-I{PREFIX}/include", "-Wl,--gc-sections"
    inputs = ROOT / "examples/swarm/main.cpp", PREFIX / "lib/libtnx_fixed.a"
    output("g++", *flags, f"-include{ROOT}/bench/OnAvx2.h", *inputs, "-o", program)

    def once(entities: int) -> tuple[float, float]:
        # A child's peak memory starts at its parent's, so measure from a small one.
        command = [
            "/usr/bin/time",
            "-f%M",
            str(program),
            str(entities),
            str(max(3, 10_000_000 // entities)),
        ]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        milliseconds = re.findall(r"avx2 +([\d.]+) ms per tick", done.stdout)[0]
        return float(milliseconds) * 1e6 / entities, int(done.stderr) / 1000

    return {
        entities: min(once(entities) for _ in range(3))
        for entities in (10_000, 100_000, 1_000_000, 10_000_000)
    }


def wasm_times() -> dict[str, dict[str, float]]:
    rust = output("rustc", "--version").split()[1]
    return {
        f"{name}, Rust {rust}": json.loads(
            output("node", "scripts/wasm.mjs", "time", wasm_library(name == "simd128"))
        )
        for name in ("simd128", "scalar")
    }


def measure_costs(folder: Path) -> Costs:
    jolt = build(
        ROOT / "cpp_tests/jolt",
        folder / "jolt",
        f"-DCMAKE_PREFIX_PATH={PREFIX}",
        f"-DJOLT_SOURCE_DIR={jolt_source()}",
    )
    output("cmake", "--build", jolt, "--target", "jolt_bench")
    return Costs(
        added_kilobytes(folder),
        compile_seconds(),
        wasm_times(),
        json.loads(output(jolt / "jolt_bench")),
        growth(folder),
    )
