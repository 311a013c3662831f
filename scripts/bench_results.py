"""The harness's output, reduced to the best time of each case."""

import sys
from collections import defaultdict
from typing import Any, NamedTuple

# Modules that hold the same contenders in another form.
VARIANTS = {"shared": " (shared)", "float": " (float mode)", "float_updates": " (float mode)"}


class Case(NamedTuple):
    operation: str
    contender: str
    length: int
    inputs: str


class Target(NamedTuple):
    what: str
    # Our time over the other's.
    ratio: float
    limit: float

    def met(self) -> bool:
        return self.ratio <= self.limit


class Results:
    """Nanoseconds per element and worst errors: the best of all repetitions and compilers."""

    def __init__(self, report: dict[str, Any]) -> None:
        self.times: dict[Case, float] = {}
        self.errors: dict[Case, float] = {}
        for run in report["benchmarks"]:
            if run.get("error_occurred"):
                sys.exit(f"{run['name']}: {run['error_message']}")
            if run["run_type"] == "iteration":
                operation, contender, module, length, inputs = run["name"].split("/")[:5]
                contender = contender.replace("*", "") + VARIANTS.get(module.split("-")[0], "")
                case = Case(operation, contender, int(length), inputs)
                time = run["real_time"] / case.length
                self.times[case] = min(time, self.times.get(case, time))
                self.errors[case] = run["error"]

    def time(
        self, operation: str, contender: str, length: int = 2048, inputs: str = "mixed"
    ) -> float:
        return self.times[Case(operation, contender, length, inputs)]

    def listing(self) -> str:
        rows = defaultdict(list)
        for case, time in sorted(self.times.items(), key=lambda item: item[1]):
            rows[case.operation, case.inputs, case.length].append(f"{case.contender} {time:.3g}")
        return "\n".join(
            f"{op} {length} {inputs}: {', '.join(row)}"
            for (op, inputs, length), row in sorted(rows.items())
        )


def best_of_survey(report: dict[str, Any]) -> dict[str, float]:
    """Nanoseconds for each export, per element or per call."""
    times: dict[str, float] = {}
    for run in report["benchmarks"]:
        if run["run_type"] == "iteration":
            name = run["name"].split("/")[0]
            time = run["real_time"] / (1 if name == "handshake" else 2048)
            times[name] = min(time, times.get(name, time))
    return times
