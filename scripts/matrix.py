"""Runs the conformance suite on every target and compiler setting, and prints a table.

It needs an x86-64 Linux with Debian's cross compilers, qemu-user, wine, clang and node, and Rust's
standard library for each target: from `rustup target add`, or failing that built from rust-src.
"""

import argparse
import re
import shutil
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tools import (
    BUILD,
    ROOT,
    build,
    clang,
    find_build_tools,
    googletest_source,
    install_library,
    jolt_source,
    oldest_jolt_source,
    output,
)

FOLDER = BUILD / "matrix"
TOOLCHAINS = ROOT / "cpp_tests" / "toolchains"
HOST = "x86_64-unknown-linux-gnu"
WASM = "wasm32-unknown-unknown"
WASM_SCRIPT = ROOT / "scripts/wasm.mjs"
WITHOUT_AVX2 = "qemu-x86_64 -cpu Nehalem"
WITHOUT_AVX512 = "qemu-x86_64 -cpu Haswell"
# Slow builds keep to these tests, which pin every result; the others compare those with the model.
TARGET_TESTS = ["backends::", "fields::", "conformance::", "upload::", "lockstep::", "cases::"]
PINNED_JOLT = "-DPINNED_AS=jolt_5.6"


class Cross(NamedTuple):
    rust: str
    triple: str
    # Empty for a target that this CPU runs itself.
    qemu: str
    backend: str = "scalar"

    def runner(self) -> list[str]:
        root = f"/usr/{self.triple}"
        if not self.qemu:
            return [f"{root}/lib/ld-linux.so.2", "--library-path", f"{root}/lib"]
        return [f"qemu-{self.qemu}", "-L", root]

    def cmake_options(self) -> list[str]:
        emulator = f"-DCMAKE_CROSSCOMPILING_EMULATOR={';'.join(self.runner())}"
        return [f"--toolchain={TOOLCHAINS}/linux.cmake", f"-DTRIPLE={self.triple}", emulator]


CROSS = {
    "aarch64": Cross("aarch64-unknown-linux-gnu", "aarch64-linux-gnu", "aarch64", "neon"),
    "armv7": Cross("armv7-unknown-linux-gnueabihf", "arm-linux-gnueabihf", "arm"),
    "i686": Cross("i686-unknown-linux-gnu", "i686-linux-gnu", ""),
    "s390x (big-endian)": Cross("s390x-unknown-linux-gnu", "s390x-linux-gnu", "s390x"),
    "ppc64le": Cross("powerpc64le-unknown-linux-gnu", "powerpc64le-linux-gnu", "ppc64le"),
}


def host_backend() -> str:
    """The backend that the library must choose on this CPU."""
    return "avx512" if "avx512_vbmi2" in Path("/proc/cpuinfo").read_text() else "avx2"


def rust_environment(target: str) -> dict[str, str]:
    """What cargo needs to find or build the target's standard library."""
    libraries = Path(output("rustc", "--print", "sysroot").strip()) / "lib" / "rustlib"
    if (libraries / target).exists():
        return {}
    if not (libraries / "src").exists():
        sys.exit(f"run `rustup target add {target}`")
    return {"RUSTC_BOOTSTRAP": "1", "CARGO_UNSTABLE_BUILD_STD": "std,panic_abort,panic_unwind"}


def cargo(command: str, target: str, *arguments: str, **settings: str) -> str:
    env = {"CARGO_TARGET_DIR": str(FOLDER / "cargo"), **rust_environment(target)}
    for name, value in settings.items():
        per_target = name in ("runner", "linker", "rustflags")
        env[f"CARGO_TARGET_{target}_{name}".upper().replace("-", "_") if per_target else name] = (
            value
        )
    return output("cargo", command, "--locked", "--target", target, *arguments, env=env)


def rust_tests(target: str, backend: str, *arguments: str, **settings: str) -> str:
    printed = cargo(
        "test", target, "--test", "library", *arguments, TNX_EXPECT_BACKEND=backend, **settings
    )
    passed = re.search(r"(\d+) passed", printed)
    return f"{passed[1]} Rust tests" if passed else "Rust tests"


def conformance(name: str, prefix: Path, backend: str, *options: str) -> str:
    package = f"-DTnxFixed_DIR={prefix}/lib/cmake/TnxFixed"
    folder = build(
        ROOT / "cpp_tests/conformance",
        FOLDER / re.sub(r"\W+", "_", name) / "suite",
        package,
        *options,
    )
    printed = output(
        "ctest",
        "--test-dir",
        folder,
        "-V",
        "-j2",
        "--timeout",
        "900",
        env={"WINEPATH": str(prefix / "bin"), "WINEDEBUG": "-all"},
    )
    if printed.count(f"backend {backend}:") != 4:
        sys.exit(f"{printed}expected four runs on the {backend} backend")
    return f"C and C++, static and shared, on {backend}"


@cache
def library(target: str, *options: str) -> Path:
    return install_library(FOLDER / target, *options, env=rust_environment(target))


def compiler_row(compiler: str, flags: str) -> str:
    cxx = clang() if compiler == "clang" else "g++"
    return conformance(
        compiler + flags,
        library(HOST),
        host_backend(),
        f"-DCMAKE_CXX_COMPILER={cxx}",
        f"-DCMAKE_CXX_FLAGS_RELEASE={flags}",
    )


def emulated_conformance(name: str, runner: str, backend: str) -> str:
    return conformance(name, library(HOST), backend, f"-DTEST_LAUNCHER={runner.replace(' ', ';')}")


def without_avx2_row() -> str:
    tests = rust_tests(HOST, "scalar", "--", *TARGET_TESTS, runner=WITHOUT_AVX2)
    return f"{tests}; {emulated_conformance('without AVX2', WITHOUT_AVX2, 'scalar')}"


def cross_conformance(target: Cross) -> str:
    prefix = library(target.rust, *target.cmake_options())
    return conformance(target.rust, prefix, target.backend, *target.cmake_options())


def cross_row(target: Cross) -> str:
    runner, linker = " ".join(target.runner()), f"{target.triple}-gcc"
    tests = rust_tests(
        target.rust, target.backend, "--", *TARGET_TESTS, runner=runner, linker=linker
    )
    return f"{tests}; {cross_conformance(target)}"


def wasm_library(simd: bool) -> Path:
    cargo("build", WASM, "--release", rustflags=f"-Ctarget-feature={'+' if simd else '-'}simd128")
    return Path(
        shutil.copy(
            FOLDER / "cargo" / WASM / "release/tnx_fixed.wasm", FOLDER / f"simd_{simd}.wasm"
        )
    )


def wasm_digests() -> str:
    if "backend simd128" not in output("node", WASM_SCRIPT, "digests", wasm_library(simd=True)):
        sys.exit("expected the simd128 backend")
    return "the exported digests, on simd128"


def wasm_row() -> str:
    runner = f"node {WASM_SCRIPT} test"
    tests = rust_tests(WASM, "simd128", runner=runner, rustflags="-Ctarget-feature=+simd128")
    return f"{tests} and {wasm_digests()}"


def windows_row() -> str:
    # Wine sets itself up on first use, which two tests must not do at once.
    output("wineboot", env={"WINEDEBUG": "-all"})
    toolchain = f"--toolchain={TOOLCHAINS}/windows.cmake"
    return conformance(
        "windows", library("x86_64-pc-windows-gnu", toolchain), host_backend(), toolchain
    )


def jolt_row(name: str, target: str, source: Callable[[], Path], *options: str) -> str:
    """The options are those of the target's toolchain, then those of Jolt."""
    prefix = library(target, *(CROSS["aarch64"].cmake_options() if target != HOST else []))
    settings = [
        f"-DTnxFixed_DIR={prefix}/lib/cmake/TnxFixed",
        f"-DJOLT_SOURCE_DIR={source()}",
        *options,
    ]
    folder = build(ROOT / "cpp_tests/jolt", FOLDER / name, *settings)
    output("ctest", "--test-dir", folder, "--output-on-failure")
    return (
        "the example's pinned hashes"
        if PINNED_JOLT in options
        else "the example and the bridge's tests"
    )


def archive_row(target: str) -> str:
    cargo("rustc", target, "--release", "--lib", "--crate-type=staticlib")
    return "built only"


def rows() -> dict[str, Callable[[], str]]:
    pinned, googletest = PINNED_JOLT, f"-DGOOGLETEST_DIR={googletest_source()}"
    aarch64 = CROSS["aarch64"]
    return {
        "x86-64, Rust release": partial(rust_tests, HOST, host_backend(), "--release"),
        "x86-64, Rust unoptimised": partial(
            rust_tests, HOST, host_backend(), "--", *TARGET_TESTS, CARGO_PROFILE_DEV_OPT_LEVEL="0"
        ),
        **{
            f"x86-64, {compiler} {flags}": partial(compiler_row, compiler, flags)
            for compiler in ("gcc", "clang")
            for flags in ("-O0", "-O3", "-O3 -ffast-math")
        },
        "x86-64 without AVX-512": partial(
            emulated_conformance, "without AVX-512", WITHOUT_AVX512, "avx2"
        ),
        "x86-64 without AVX2": without_avx2_row,
        **{name: partial(cross_row, target) for name, target in CROSS.items()},
        "wasm32": wasm_row,
        "Windows (MinGW, wine)": windows_row,
        "Jolt 5.6, x86-64": partial(jolt_row, "jolt", HOST, jolt_source, pinned),
        "Jolt 5.6, aarch64": partial(
            jolt_row, "jolt_aarch64", aarch64.rust, jolt_source, pinned, *aarch64.cmake_options()
        ),
        "Jolt 5.6, double precision": partial(
            jolt_row, "jolt_double", HOST, jolt_source, googletest, "-DDOUBLE_PRECISION=ON"
        ),
        "Jolt 5.6, with asserts": partial(
            jolt_row, "jolt_asserts", HOST, jolt_source, googletest, "-DUSE_ASSERTS=ON"
        ),
        "Jolt 5.0": partial(jolt_row, "jolt_5_0", HOST, oldest_jolt_source, googletest),
        **{
            target: partial(archive_row, target)
            for target in (
                "x86_64-pc-windows-msvc",
                "aarch64-apple-darwin",
                "aarch64-linux-android",
            )
        },
    }


def quick_rows() -> dict[str, Callable[[], str]]:
    """Each other backend against the pinned results, without building the Rust tests again."""
    return {
        "x86-64 without AVX-512": rows()["x86-64 without AVX-512"],
        "x86-64 without AVX2": partial(
            emulated_conformance, "without AVX2", WITHOUT_AVX2, "scalar"
        ),
        "aarch64": partial(cross_conformance, CROSS["aarch64"]),
        "wasm32": wasm_digests,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="?", default=".", help="a regex that picks rows by name")
    parser.add_argument(
        "--ci",
        action="store_true",
        help="only conformance, on older x86-64 CPUs, aarch64 and wasm32",
    )
    arguments = parser.parse_args()

    find_build_tools()
    failures = []
    print("| Target | Result |\n|---|---|", flush=True)
    for name, row in (quick_rows() if arguments.ci else rows()).items():
        if re.search(arguments.rows, name):
            try:
                print(f"| {name} | passed: {row()} |", flush=True)
            except (SystemExit, FileNotFoundError) as failure:
                print(f"| {name} | FAILED |", flush=True)
                failures.append(f"{name}: {failure}")
    sys.exit("\n\n".join(failures) or None)


if __name__ == "__main__":
    main()
