"""The times of the gameplay maths, from the lines that bench/gameplay.cpp prints."""

from bench_results import Target

# The aim, as a multiple of float's time.
AIM = 2


class Gameplay:
    def __init__(self, printed: str) -> None:
        lines = (line.split("\t") for line in printed.splitlines())
        self.times = {name: (float(ours), float(theirs)) for name, ours, theirs in lines}

    def rows(self) -> list[tuple[str, float, float, float]]:
        return [(name, ours, theirs, ours / theirs) for name, (ours, theirs) in self.times.items()]

    def target(self) -> Target:
        name, _, _, ratio = max(self.rows(), key=lambda row: row[3])
        return Target(f"gameplay maths, against textbook float, at worst ({name})", ratio, AIM)
