"""The speed targets, each a ratio within one run."""

from collections.abc import Iterator

from bench_costs import Costs
from bench_results import Case, Results, Target
from bench_updates import update_targets

FIELD = "C field"
SCALAR_BACKEND = "C field (scalar backend)"
PEERS = ("renew-fixed", "fixed I16F16", "fixed I48F16", "cordic", "libfixmath")


def kernel_targets(results: Results) -> Iterator[Target]:
    for operation, peer, limit in [
        ("add", "plain", 1.3),
        ("mul", "plain", 1 / 4),
        ("add_scaled", "plain", 1 / 6),
        ("integrate", "plain", 1 / 6),
        ("div", "plain", 1 / 6),
        ("sqrt", "float", 1.5),
        ("sin", "SLEEF", 1.1),
        ("cos", "SLEEF", 1.1),
        ("atan2", "libfixmath", 1 / 10),
        ("atan2", "SLEEF", 1.1),
        ("exp", "SLEEF", 2),
        ("log", "SLEEF", 2),
    ]:
        yield Target(
            f"field {operation}, against {peer}",
            results.time(operation, FIELD) / results.time(operation, peer),
            limit,
        )
    yield Target(
        "field sin_cos, against field sin",
        results.time("sincos", FIELD) / results.time("sin", FIELD),
        1.5,
    )
    for length in 8, 13:
        yield Target(
            f"field mul of {length}, against plain",
            results.time("mul", FIELD, length) / results.time("mul", "plain", length),
            1,
        )
    for operation in "upload", "upload_strided", "checksum":
        ratio = results.time(operation, FIELD, 1_000_000) / results.time(
            operation, "memcpy", 1_000_000
        )
        yield Target(f"{operation} of 1,000,000, against memcpy", ratio, 1.5)


def tick_targets(results: Results) -> Iterator[Target]:
    for operation in "tick", "tick_damped":
        for form in "FieldProxy", "FieldProxy fused":
            for length, peer, limit in (
                (100_000, "plain", 1 / 7),
                (1_000_000, "float", 1.5),
                (10_000_000, "float", 1.25),
            ):
                ratio = results.time(operation, form, length) / results.time(
                    operation, peer, length
                )
                yield Target(f"{operation} of {length:,} by {form}, against {peer}", ratio, limit)
        masked = results.time(operation, "FieldProxy", 100_000, "mask_half")
        yield Target(
            f"{operation} at WideMask, against Wide",
            masked / results.time(operation, "FieldProxy", 100_000),
            1.5,
        )


def dirty_data_targets(results: Results) -> Iterator[Target]:
    operations = ("add", "mul", "div", "add_scaled", "integrate", "tick", "tick_damped")
    some = (
        results.time(op, FIELD, length, "saturating_1") / results.time(op, FIELD, length)
        for op in operations
        for length in (2048, 100_000)
    )
    yield Target("1% saturating, against clean (worst kernel)", max(some), 2)
    every = (
        results.time(op, FIELD, 2048, "saturating_100")
        / results.time(op, SCALAR_BACKEND, 2048, "saturating_100")
        for op in operations
    )
    yield Target("100% saturating, against the scalar backend (worst kernel)", max(every), 1)
    for operation in operations:
        ratio = results.time(operation, SCALAR_BACKEND) / results.time(
            operation, "plain without AVX2"
        )
        yield Target(f"scalar backend {operation}, against plain without AVX2", ratio, 1.3)


def fastest_peer(results: Results, operation: str, wide: bool) -> Case | None:
    """Among the libraries of the same width."""
    cases = [
        case
        for case in results.times
        if case.operation == operation
        and case.contender.startswith(PEERS)
        and wide == case.contender.endswith(("I48F16", "renew-fixed"))
    ]
    return min(cases, key=lambda case: results.times[case], default=None)


def scalar_targets(results: Results) -> Iterator[Target]:
    yield Target(
        "inline C++ gameplay code, against plain",
        results.time("gameplay", "inline Fixed32") / results.time("gameplay", "plain"),
        1.3,
    )
    for operation, limit in ("sqrt", 1 / 10), ("sin", 1 / 2):
        ratio = results.time(operation, "C Fixed32") / results.time(operation, "plain without AVX2")
        yield Target(f"scalar {operation} through C, against plain without AVX2", ratio, limit)
    for operation in "sqrt", "length", "normalize", "rotate2":
        ratio = results.time(operation, "Rust Fixed64") / results.time(operation, "renew-fixed")
        yield Target(f"Fixed64 {operation}, against renew-fixed", ratio, 1 / 2)
    for operation in "mul", "div", "sqrt":
        ratio = results.time(operation, "Rust FixedFine") / results.time(operation, "fixed I32F32")
        yield Target(f"FixedFine {operation}, against fixed's I32F32", ratio, 1)


def targets(results: Results, costs: Costs) -> list[Target]:
    jolt = costs.jolt_microseconds
    return [
        *update_targets(results),
        *kernel_targets(results),
        *tick_targets(results),
        *dirty_data_targets(results),
        *scalar_targets(results),
        Target(
            "printing, against snprintf",
            results.time("print", "C Fixed32") / results.time("print", "snprintf"),
            1,
        ),
        Target(
            "parsing, against strtod",
            results.time("parse", "C Fixed32") / results.time("parse", "strtod"),
            1,
        ),
        Target(
            "Jolt push and pull, against a loop by hand",
            jolt["bridge, all touched"] / jolt["by hand"],
            1,
        ),
        Target(
            "Jolt push and pull, against Jolt's step",
            jolt["bridge, all touched"] / jolt["step"],
            0.05,
        ),
    ]
