"""Builds and installs the library, then builds and runs examples/swarm against the install."""

import argparse

from tools import BUILD, ROOT, build, find_build_tools, install_library, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entities", nargs="?", default="100000")
    parser.add_argument("ticks", nargs="?", default="512")
    parser.add_argument("--float", action="store_true", help="turn TNX_DETERMINISM off")
    arguments = parser.parse_args()

    find_build_tools()
    print("Building the library and the example...", flush=True)
    prefix = install_library()
    mode = "OFF" if arguments.float else "ON"
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DTNX_DETERMINISM={mode}"]
    folder = build(ROOT / "examples" / "swarm", BUILD / "swarm", *options)
    print(f"Installed in {prefix}", flush=True)
    run(folder / "swarm", arguments.entities, arguments.ticks)


if __name__ == "__main__":
    main()
