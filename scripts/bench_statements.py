"""Single statements on vector, rotation and integer fields, and the battle of examples/rts."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from bench_results import Target

COLUMNS = ["Scalar", "avx2", "avx512"]


class Statements:
    """The best nanoseconds per entity, by case and then by width or backend."""

    def __init__(self, *reports: dict[str, Any]) -> None:
        self.times: dict[str, dict[str, float]] = defaultdict(dict)
        for run in (run for report in reports for run in report["benchmarks"]):
            if run.get("error_occurred"):
                sys.exit(f"{run['name']}: {run['error_message']}")
            if run["run_type"] == "iteration":
                name, who, _ = run["name"].rsplit("/", 2)
                time = run["real_time"] / run["entities"]
                self.times[name][who] = min(time, self.times[name].get(who, time))
        self.battle = self.times.pop("rts")

    def gain(self, name: str) -> float:
        """Over Scalar width, on the default backend."""
        times = self.times[name]
        return times["Scalar"] / times.get("avx512", times["avx2"])

    def rows(self) -> Iterator[list[str | float | None]]:
        for name in sorted(self.times, key=self.gain):
            gain = f"{self.gain(name):.1f}" + " **missed**" * (self.gain(name) < 4)
            yield [f"`{name}`", *map(self.times[name].get, COLUMNS), gain]

    def target(self) -> Target:
        worst = 1 / min(map(self.gain, self.times))
        return Target(
            "vector, rotation and integer statements, against Scalar width (worst)", worst, 0.25
        )
