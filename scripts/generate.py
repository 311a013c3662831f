"""Writes all that follows from operations/: the `generated` folders, then the C header, and
then vectors and digests for new operations."""

import argparse
import subprocess
import sys
from pathlib import Path

import generate_cpp
import generate_rust
from generate_table import Table
from tools import ROOT, run


def rustfmt(source: str) -> str:
    command = ["rustfmt", "--edition=2024"]
    return subprocess.check_output(command, input=source, cwd=ROOT, text=True)


def changes() -> dict[Path, str | None]:
    """The new text of each file that is stale, or None for one that the table no longer gives."""
    table = Table(ROOT / "operations")
    rust = {path: rustfmt(text) for path, text in generate_rust.files(table).items()}
    fresh = {ROOT / path: text for path, text in (rust | generate_cpp.files(table)).items()}
    found = {path: path.read_text() for sibling in fresh for path in sibling.parent.glob("*")}
    return {path: fresh.get(path) for path in fresh | found if fresh.get(path) != found.get(path)}


def pin_new_operations() -> None:
    """Has the tests write the header and the missing lines of tests/data. They change no line."""
    digests = ROOT / "tests/data/digests.txt"
    lines = digests.read_text().splitlines(keepends=True)
    # The fingerprint covers every operation, so it changes with their number.
    kept = (line for line in lines if not line.startswith("fingerprint "))
    digests.write_text("".join(kept), newline="\n")
    tests = ["--test=header", "--test=library", "--", "header_is_not_stale", "conformance::"]
    run("cargo", "test", "--locked", "--all-features", *tests, env={"TNX_BLESS": "1"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a folder is stale"
    )
    arguments = parser.parse_args()

    stale = changes()
    if arguments.check:
        names = ", ".join(str(path.relative_to(ROOT)) for path in stale)
        sys.exit(f"stale: {names}\nrun `python3 scripts/generate.py`" if stale else None)
    for path, text in stale.items():
        if text is None:
            path.unlink()
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, newline="\n")
    pin_new_operations()


if __name__ == "__main__":
    main()
