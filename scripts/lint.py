"""Runs the formatters and linters. It needs clang's tools and the benchmark's libraries."""

import argparse
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import (
    BUILD,
    MATPLOTLIB,
    ROOT,
    clang,
    fetch,
    find_build_tools,
    googletest_source,
    install_library,
    jolt_source,
    output,
    run,
)

MANIFESTS = ["Cargo.toml", "bench/rust/Cargo.toml", "fuzz/Cargo.toml"]
GENERATED = "include/tnx/tnx_fixed.h"


def tracked(*patterns: str) -> list[str]:
    return [name for name in output("git", "ls-files", *patterns).splitlines() if name != GENERATED]


def python_tool(requirements: list[str], *arguments: str) -> None:
    folders = os.pathsep.join(str(fetch(requirement)) for requirement in requirements)
    run(
        sys.executable,
        "-m",
        requirements[0].split("==")[0],
        *arguments,
        env={"PYTHONPATH": folders},
    )


def check_format(fix: bool) -> None:
    for manifest in MANIFESTS:
        run("cargo", "fmt", "--manifest-path", manifest, *([] if fix else ["--check"]))
    run(
        clang("clang-format"),
        *(["-i"] if fix else ["--dry-run", "--Werror"]),
        *tracked("*.h", "*.c", "*.cpp"),
    )
    ruff = fetch("ruff==0.14.10") / "bin" / "ruff"
    run(ruff, "format", "--no-cache", *([] if fix else ["--check"]), *tracked("*.py"))
    run(ruff, "check", "--no-cache", *(["--fix"] if fix else []), *tracked("*.py"))


def check_rust() -> None:
    # The peers' own minimum Rust is higher than they need.
    for manifest in MANIFESTS:
        options = [
            "--locked",
            "--all-targets",
            "--all-features",
            "--ignore-rust-version",
            "--target-dir",
            "target",
        ]
        run("cargo", "clippy", "--manifest-path", manifest, *options, "--", "-D", "warnings")
    run("cargo", "doc", "--no-deps", "--all-features", env={"RUSTDOCFLAGS": "-D warnings"})


def check_cpp() -> None:
    """Runs clang-tidy on every source file, as the project that builds it would compile it."""
    options = [
        f"-DCMAKE_PREFIX_PATH={install_library()}",
        f"-DGOOGLETEST_DIR={googletest_source()}",
        f"-DJOLT_SOURCE_DIR={jolt_source()}",
    ]
    commands: dict[str, dict[str, str]] = {}
    for project in "cpp_tests", "cpp_tests/jolt", "bench":
        folder = BUILD / "lint" / project.replace("/", "_")
        output(
            "cmake",
            "-S",
            project,
            "-B",
            folder,
            "-GNinja",
            f"-DCMAKE_CXX_COMPILER={clang()}",
            "-DCMAKE_CXX_SCAN_FOR_MODULES=OFF",
            *options,
        )
        for entry in json.loads((folder / "compile_commands.json").read_text()):
            commands.setdefault(entry["file"], entry)
    output("cmake", "--build", BUILD / "lint/cpp_tests", "--target", "conformance/calls.inc")
    (BUILD / "lint/compile_commands.json").write_text(json.dumps(list(commands.values())))

    def tidy(name: str) -> None:
        standalone = [
            "--",
            "-DTNX_DETERMINISM",
            f"-I{BUILD}/lint/cpp_tests/generated",
            "-std=c99" if Path(name).suffix == ".c" else "-std=c++20",
        ]
        # The checkout's headers go first, ahead of the installed copies, whose warnings are hidden.
        arguments = [
            "--quiet",
            "-p",
            str(BUILD / "lint"),
            f"--extra-arg-before=-I{ROOT}/include",
            name,
        ]
        output(
            clang("clang-tidy"), *arguments, *([] if str(ROOT / name) in commands else standalone)
        )

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [pool.submit(tidy, name) for name in tracked("*.c", "*.cpp")]
    sys.exit("\n".join(str(done.exception()) for done in runs if done.exception()) or None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--format", action="store_true", help="reformat the sources, and do no more"
    )
    arguments = parser.parse_args()

    check_format(fix=arguments.format)
    if not arguments.format:
        sources = [name for name in tracked("*.py") if not Path(name).name.startswith("test_")]
        python_tool(
            ["mypy==1.19.1", "types-gdb==16.3.0.20250920", MATPLOTLIB],
            "--strict",
            f"--cache-dir={BUILD}/mypy",
            *sources,
        )
        check_rust()
        find_build_tools()
        check_cpp()


if __name__ == "__main__":
    main()
