"""Writes docs/performance.md."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from bench_costs import Costs
from bench_gameplay import Gameplay
from bench_results import Case, Results
from bench_statements import COLUMNS, Statements
from bench_targets import FIELD, fastest_peer, targets
from bench_updates import UPDATES, rows
from tools import ROOT, clang, output

KERNELS = [
    "add",
    "mul",
    "div",
    "add_scaled",
    "integrate",
    "sqrt",
    "sin",
    "sincos",
    "atan2",
    "exp",
    "log",
]
TICKS = ["tick", "tick_damped"]
LENGTHS = [1, 8, 13, 2048, 100_000, 1_000_000, 10_000_000]
INPUTS = [
    "mixed",
    "small",
    "large",
    "unaligned",
    "saturating_1",
    "saturating_100",
    "mask_full",
    "mask_half",
    "mask_sparse",
]

Cell = str | float | None


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    def text(cell: Cell) -> str:
        return (
            ""
            if cell is None
            else cell
            if isinstance(cell, str)
            else f"{cell:.3g}"
            if cell < 1000
            else f"{cell:,.0f}"
        )

    lines = [header, ["---"] * len(header), *([text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def machine() -> str:
    cpu = dict(re.findall(r"(model name|cpu family)\s*: (.*)", Path("/proc/cpuinfo").read_text()))
    gcc, llvm = (output(compiler, "-dumpversion").strip() for compiler in ("g++", clang()))
    rust = output("rustc", "--version").split()[1]
    compilers = f"Rust {rust}, gcc {gcc} and clang {llvm}"
    return f"{cpu['model name']} (family {cpu['cpu family']}), with {compilers}"


def scalar_rows(results: Results) -> Iterable[list[Cell]]:
    for operation in sorted(
        {case.operation for case in results.times if case.contender == "Rust Fixed64"}
    ):
        row: list[Cell] = [operation]
        for name in "Fixed32", "Fixed64":
            ours = results.times.get(Case(operation, f"Rust {name}", 2048, "mixed"))
            peer = fastest_peer(results, operation, wide=name == "Fixed64")
            lost = " **(faster)**" if peer and ours and results.times[peer] < ours else ""
            row += [ours, results.times.get(Case(operation, f"C {name}", 2048, "mixed"))]
            row.append(
                f"{results.times[peer]:.3g} {peer.contender.split()[0]}{lost}" if peer else None
            )
        yield row


def avx512_table(results: Results) -> str:
    cases = [Case(op, FIELD, 2048, "mixed") for op in KERNELS]
    cases += [
        Case(op, who, n, "mixed")
        for op in TICKS
        for who in ("FieldProxy", "FieldProxy fused")
        for n in (100_000, 10_000_000)
    ]
    rows: list[list[Cell]] = []
    for case in cases:
        narrow = results.times[case]
        wide = results.times.get(case._replace(contender=f"{case.contender} (avx512 backend)"))
        if wide is None:
            return "The CPU that wrote this page has no AVX-512."
        rows.append(
            [f"{case.operation}, {case.length:,}, {case.contender}", narrow, wide, wide / narrow]
        )
    return table(["", "avx2", "avx512", "Ratio"], rows)


def render(
    results: Results,
    survey: dict[str, float],
    statements: Statements,
    gameplay: Gameplay,
    costs: Costs,
) -> str:
    def time(
        operation: str, contender: str, length: int = 2048, inputs: str = "mixed"
    ) -> float | None:
        return results.times.get(Case(operation, contender, length, inputs))

    all_targets = [*targets(results, costs), statements.target(), gameplay.target()]
    interfaces = [
        FIELD,
        "C field (shared)",
        "Rust field",
        "FieldProxy",
        "C field (scalar backend)",
        "plain",
        "Q16.16",
        "float",
        "SLEEF",
    ]
    widths = [
        "FieldProxy fused",
        "FieldProxy",
        "FieldProxy Scalar",
        "FieldProxy (float mode)",
        "FieldProxy Scalar (float mode)",
        "plain",
        "Q16.16",
        "float",
    ]
    tick_cases = [(op, length, "mixed") for op in TICKS for length in LENGTHS[4:]] + [
        (op, 100_000, "mask_half") for op in TICKS
    ]
    kernels = {name: ns for name, ns in survey.items() if name.startswith("tnx_field_")}
    scalars = sorted(
        (item for item in survey.items() if item[0].startswith("tnx_") and item[0] not in kernels),
        key=lambda item: -item[1],
    )
    return (
        (ROOT / "bench/page.md")
        .read_text()
        .format(
            machine=machine(),
            met=sum(target.met() for target in all_targets),
            total=len(all_targets),
            targets=table(
                ["Case", "Ratio", "Target", ""],
                ([t.what, t.ratio, t.limit, "" if t.met() else "**missed**"] for t in all_targets),
            ),
            updates=table(["", *UPDATES, "Geometric mean"], rows(results)),
            statements=table(["", *COLUMNS, "Times as fast"], statements.rows()),
            gameplay=table(["", "Fixed point", "Float", "Ratio"], gameplay.rows()),
            battle=table(
                [*COLUMNS, "float mode"], [[*map(statements.battle.get, [*COLUMNS, "float"])]]
            ),
            kernels=table(
                ["", *interfaces],
                ([op, *(time(op, who) for who in interfaces)] for op in [*KERNELS, "gameplay"]),
            ),
            ticks=table(
                ["", *widths],
                (
                    [
                        f"{op}, {n:,}{', half active' * (inputs != 'mixed')}",
                        *(time(op, who, n, inputs) for who in widths),
                    ]
                    for op, n, inputs in tick_cases
                ),
            ),
            avx512=avx512_table(results),
            binary_rate=f"{results.time('tick_damped', FIELD):.2f}",
            other_rate=f"{results.time('tick_damped', 'C field at 500 Hz'):.2f}",
            lengths=table(
                ["", *(f"{n:,}" for n in LENGTHS)],
                ([op, *(time(op, FIELD, n) for n in LENGTHS)] for op in KERNELS),
            ),
            inputs=table(
                ["", *INPUTS],
                (
                    [op, *(time(op, FIELD, 100_000, inputs) for inputs in INPUTS)]
                    for op in KERNELS + TICKS
                ),
            ),
            scalars=table(
                [
                    "",
                    "Fixed32",
                    "from C",
                    "fastest 32-bit peer",
                    "Fixed64",
                    "from C",
                    "fastest 64-bit peer",
                ],
                scalar_rows(results),
            ),
            other_kernels=", ".join(
                f"{name[10:]} {ns:.2g}"
                for name, ns in sorted(kernels.items())
                if name[10:].replace("sin_cos", "sincos") not in KERNELS
            ),
            scalar_count=len(scalars),
            median=f"{scalars[len(scalars) // 2][1]:.2g}",
            slowest=", ".join(f"`{name}` {ns:.0f}" for name, ns in scalars[:5]),
            handshake=f"{survey['handshake'] / 1e6:.1f}",
            wasm=table(
                ["", *next(iter(costs.wasm.values()))],
                ([name, *times.values()] for name, times in costs.wasm.items()),
            ),
            jolt=table(["", "µs"], costs.jolt_microseconds.items()),
            growth=table(
                ["Entities", "ns per entity and tick", "Peak MB"],
                ([f"{n:,}", *both] for n, both in costs.growth.items()),
            ),
            sizes=table(["A program that uses", "KB added"], costs.kilobytes.items()),
            compile=table(["Compiling", "Seconds added"], costs.compile_seconds.items()),
        )
    )
