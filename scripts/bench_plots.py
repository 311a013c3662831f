"""Draws docs/speed.png and docs/accuracy.png. Usage: bench_plots.py HARNESS_JSON"""

import json
import sys
from pathlib import Path
from statistics import geometric_mean

import matplotlib.pyplot as plt
from bench_results import Case, Results
from bench_updates import UPDATES, backends, times
from matplotlib.axes import Axes
from tools import ROOT

OURS, PEER, FLOAT = "#0b6fb8", "#9a9a9a", "#e0a030"


def bars(axes: Axes, title: str, values: dict[str, float], label: str) -> None:
    colours = [
        OURS if name.startswith("tnx") else FLOAT if name.startswith(("float", "SLEEF")) else PEER
        for name in values
    ]
    axes.bar_label(
        axes.barh(list(values), list(values.values()), color=colours),
        fmt=label,
        padding=3,
        fontsize=9,
    )
    axes.set_title(title, loc="left", fontsize=11)
    axes.invert_yaxis()
    axes.margins(x=0.22)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
    axes.set_xticks([])


def speed(results: Results) -> None:
    figure, panels = plt.subplots(1, 2, figsize=(10, 2.6), layout="constrained")
    contenders = {
        "float, by hand for AVX2": "float",
        **{f"tnx-fixed on {name}": who for name, who in reversed(backends(results).items())},
        "Q16.16, unchecked": "Q16.16",
        "plain C++ fixed point": "plain",
    }
    found = {label: times(results, who) for label, who in contenders.items()}
    means = {label: geometric_mean(each) for label, each in found.items()}
    seek = {label: each[UPDATES.index("seek")] for label, each in found.items()}
    bars(panels[0], f"Geometric mean of {len(UPDATES)} updates", means, "%.2f")
    bars(panels[1], "Steering toward a point", seek, "%.2f")
    figure.suptitle("100,000 entities at 60 Hz: nanoseconds per entity (shorter is faster)")
    figure.savefig(ROOT / "docs/speed.png", dpi=100)


def accuracy(results: Results) -> None:
    figure, panels = plt.subplots(2, 3, figsize=(11, 5), layout="constrained")
    contenders = {
        "tnx Fixed32": "Rust Fixed32",
        "tnx Fixed64": "Rust Fixed64",
        "plain C++": "plain",
        "libfixmath": "libfixmath",
        "cordic": "cordic I16F16",
        "SLEEF (float)": "SLEEF",
    }
    for axes, operation in zip(
        panels.flat, ("sin", "tan", "asin", "atan2", "exp", "log"), strict=True
    ):
        cases = {label: Case(operation, who, 2048, "mixed") for label, who in contenders.items()}
        axes.set_xscale("log")
        bars(
            axes,
            operation,
            {
                label: results.errors[case]
                for label, case in cases.items()
                if case in results.errors
            },
            "%.1e",
        )
        axes.set_xlim(1e-8, 30)
        axes.minorticks_off()
    figure.suptitle(
        "Worst absolute error on the benchmark's inputs, on a log scale (shorter is better)"
    )
    figure.savefig(ROOT / "docs/accuracy.png", dpi=100)


if __name__ == "__main__":
    measured = Results(json.loads(Path(sys.argv[1]).read_text()))
    speed(measured)
    accuracy(measured)
