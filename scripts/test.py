"""Runs the tests: Rust, C and C++, the bridge on real Jolt, and each way of packaging."""

import sys

from tools import ROOT, find_build_tools, run


def main() -> None:
    find_build_tools()
    run("cargo", "test", "--locked", "--all-features")
    peers = (
        "--ignore-rust-version",
        "--manifest-path",
        "bench/rust/Cargo.toml",
        "--target-dir",
        "target/peers",
    )
    run("cargo", "test", "--locked", "--test", "renew_fixed", *peers)
    run(
        sys.executable,
        "-m",
        "unittest",
        "discover",
        "-v",
        "-s",
        "cpp_tests/consumers",
        env={"PYTHONPATH": str(ROOT / "scripts")},
    )


if __name__ == "__main__":
    main()
