"""Fails unless two programs report the same figures, each within 1%.

Usage: modes_agree.py FIXED FLOAT
"""

import math
import re
import subprocess
import sys


def figures(program: str) -> list[tuple[str, list[float]]]:
    """Each `name number` or `name (x, y, z)` in the lines that start with a time."""
    output = subprocess.check_output([program], text=True)
    return [
        (f"{name} at {time} s", [float(part) for part in value.strip("()").split(",")])
        for time, line in re.findall(r"^(\d+) s: (.*)", output, re.MULTILINE)
        for name, value in re.findall(r"(\w+) (\(.*?\)|[-\d.e]+)", line)
    ]


def main() -> None:
    fixed, floats = map(figures, sys.argv[1:])
    if not fixed:
        sys.exit("no figures")
    worst = 0.0
    for (name, ours), (_, theirs) in zip(fixed, floats, strict=True):
        gap, size = math.dist(ours, theirs), math.hypot(*theirs)
        if gap > size / 100:
            sys.exit(f"{name}: {ours} in fixed point, {theirs} in floats")
        worst = max(worst, gap / (size or 1))
    print(f"{len(fixed)} figures agree within {worst:.3%}")


if __name__ == "__main__":
    main()
