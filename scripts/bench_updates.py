"""The whole updates: their tables and their targets."""

from collections.abc import Iterator
from statistics import geometric_mean

from bench_results import Case, Results, Target

UPDATES = ["drift", "springs", "seek", "debris", "boats", "vitals", "orbits", "cameras"]
AVX2 = "FieldProxy"
AVX512 = "FieldProxy (avx512 backend)"
# At 60 and 512 Hz, masked and not.
SETTINGS = ["mixed", "mixed_hz512", "mask_half", "mask_half_hz512"]


def times(results: Results, who: str, inputs: str = "mixed", length: int = 100_000) -> list[float]:
    """Nanoseconds per entity for each update, or nothing if this CPU cannot run the contender."""
    cases = [Case(update, who, length, inputs) for update in UPDATES]
    return [results.times[case] for case in cases if case in results.times]


def ratios(ours: list[float], theirs: list[float]) -> list[float]:
    return [a / b for a, b in zip(ours, theirs, strict=True)]


def backends(results: Results) -> dict[str, str]:
    """The contender for each vector backend that ran. The last is the default."""
    named = {"AVX2": AVX2, "AVX-512": AVX512}
    return {name: who for name, who in named.items() if times(results, who)}


def rows(results: Results) -> Iterator[list[str | float | None]]:
    listed = [
        ("float, by hand for AVX2", "float", "mixed", 100_000),
        ("float, by hand for AVX-512", "float (AVX-512)", "mixed", 100_000),
        ("float, a plain loop", "float loop", "mixed", 100_000),
        ("Q16.16", "Q16.16", "mixed", 100_000),
        ("plain", "plain", "mixed", 100_000),
        ("`SimFloat`, one entity at a time", "SimFloat", "mixed", 100_000),
        ("FieldProxy at Scalar width", "FieldProxy Scalar", "mixed", 100_000),
        ("FieldProxy in float mode", "FieldProxy (float mode)", "mixed", 100_000),
    ]
    for name, who in backends(results).items():
        listed += [
            (f"**FieldProxy on {name}**", who, "mixed", 100_000),
            ("... at 512 Hz", who, "mixed_hz512", 100_000),
            ("... half active", who, "mask_half", 100_000),
            ("... in runs of 256", who, "mixed_run256", 100_000),
            ("... in runs of 8", who, "mixed_run8", 100_000),
            ("... 10,000,000 entities", who, "mixed", 10_000_000),
        ]
    listed.append(("float for AVX2, 10,000,000 entities", "float", "mixed", 10_000_000))
    for label, who, inputs, length in listed:
        if found := times(results, who, inputs, length):
            yield [label, *found, geometric_mean(found)]


def update_targets(results: Results) -> Iterator[Target]:
    def against(who: str, inputs: str, other: str, its: str, length: int = 100_000) -> list[float]:
        return ratios(times(results, who, inputs, length), times(results, other, its, length))

    for name, who in backends(results).items():
        to_float = [r for setting in SETTINGS for r in against(who, setting, "float", setting)]
        limit = 2.5 if who == AVX2 else 1.5
        yield Target(f"updates on {name}, against float", geometric_mean(to_float), limit)
        for what, found, limit in (
            ("masked, against unmasked", against(who, "mask_half", who, "mixed"), 1.2),
            ("at 60 Hz, against 512 Hz", against(who, "mixed", who, "mixed_hz512"), 1.15),
        ):
            yield Target(f"updates on {name} {what}", geometric_mean(found), limit)
            yield Target(f"updates on {name} {what} (worst)", max(found), 1.3)
        short = geometric_mean(against(who, "mixed_run256", who, "mixed"))
        yield Target(f"updates on {name} in runs of 256, against 1,024", short, 1.25)

    name, default = list(backends(results).items())[-1]
    to_q16 = max(against(default, "mixed", "Q16.16", "mixed"))
    yield Target(f"updates on {name}, against Q16.16 (worst)", to_q16, 1)
    for length in 1_000_000, 10_000_000:
        large = geometric_mean(against(default, "mixed", "float", "mixed", length))
        yield Target(f"updates of {length:,} on {name}, against float", large, 1.25)
    eights = max(against(default, "mixed_run8", "FieldProxy Scalar", "mixed"))
    yield Target("updates in runs of 8, against Scalar width (worst)", eights, 1)
    for what, who, other in (
        ("one entity at a time, against plain", "SimFloat", "plain"),
        ("in float mode, against a plain float loop", "FieldProxy (float mode)", "float loop"),
    ):
        yield Target(f"updates {what}", geometric_mean(against(who, "mixed", other, "mixed")), 1.25)
