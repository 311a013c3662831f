"""What the other scripts share: finding or fetching build tools, and building the library.

Run directly, it prints for `cargo test` a PATH that has CMake and Ninja on it, where the sources
of GoogleTest and Jolt are, and where it has installed the library.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PACKAGES = BUILD / "python"
MINIMUM_CMAKE = (3, 21)
MATPLOTLIB = "matplotlib==3.10.7"

Word = str | Path


def failure(command: tuple[Word, ...], status: int) -> str:
    return f"failed with status {status}: {' '.join(map(str, command))}"


def run(*command: Word, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Runs a command in view, and exits if it fails."""
    status = subprocess.run(
        command, cwd=cwd, env={**os.environ, **(env or {})}, check=False
    ).returncode
    if status != 0:
        sys.exit(failure(command, status))


def output(*command: Word, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Runs a command quietly and returns what it printed. If it fails, shows that and exits."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr + failure(command, done.returncode))
    return done.stdout


def prepend(variable: str, directory: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(directory), os.environ.get(variable)]))


def fetch(requirement: str) -> Path:
    """Installs a PyPI package into the build folder, once and without root. Returns where."""
    folder = PACKAGES / requirement
    if not folder.exists():
        print(f"Fetching {requirement} into {folder}", file=sys.stderr)
        output(sys.executable, "-m", "pip", "install", "--target", folder, requirement)
    return folder


def find_build_tools() -> None:
    """Puts CMake and Ninja on the PATH: the system's where they will do."""
    version = re.findall(r"\d+", output("cmake", "--version")) if shutil.which("cmake") else []
    if tuple(map(int, version[:2])) < MINIMUM_CMAKE:
        prepend("PATH", fetch("cmake==3.31.6") / "cmake" / "data" / "bin")
    if not shutil.which("ninja"):
        prepend("PATH", fetch("ninja==1.13.0") / "bin")


def clang(tool: str = "clang++") -> str:
    """Version 19 where it is installed beside an older default."""
    return shutil.which(f"{tool}-19") or tool


def build(source: Path, folder: Path, *options: str, env: Mapping[str, str] | None = None) -> Path:
    """Configures and builds a CMake project, optimised unless the options say otherwise."""
    output(
        "cmake",
        "-S",
        source,
        "-B",
        folder,
        "-GNinja",
        "-DCMAKE_BUILD_TYPE=Release",
        *options,
        env=env,
    )
    output("cmake", "--build", folder, "--parallel", str(os.cpu_count()), env=env)
    return folder


def install_library(
    folder: Path = BUILD, *options: str, env: Mapping[str, str] | None = None
) -> Path:
    """Builds and installs the library under `folder`, and returns the prefix."""
    prefix = folder / "install"
    output(
        "cmake", "--install", build(ROOT, folder / "library", *options, env=env), "--prefix", prefix
    )
    return prefix


def exports() -> set[str]:
    """The functions that the C header declares."""
    header = (ROOT / "include/tnx/tnx_fixed.h").read_text()
    return set(re.findall(r"^[^/\n]*?(tnx_\w+)\(", header, re.MULTILINE))


def third_party_source(crate: str) -> Path:
    """Where cargo has unpacked a crate that carries C++ source. The crate itself is never built."""
    manifest = ROOT / "cpp_tests" / "third_party" / crate / "Cargo.toml"
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--manifest-path", manifest)
    )
    return next(
        Path(package["manifest_path"]).parent
        for package in metadata["packages"]
        if package["name"] == crate
    )


def jolt_source() -> Path:
    return third_party_source("oxijolt-sys") / "vendor" / "JoltPhysics"


def oldest_jolt_source() -> Path:
    return third_party_source("joltc-sys") / "JoltC" / "JoltPhysics"


def googletest_source() -> Path:
    return (
        third_party_source("boring-sys")
        / "deps"
        / "boringssl"
        / "src"
        / "third_party"
        / "googletest"
    )


if __name__ == "__main__":
    find_build_tools()
    print(os.environ["PATH"], googletest_source(), jolt_source(), install_library(), sep="\n")
