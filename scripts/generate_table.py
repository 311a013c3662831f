"""Reads the table in operations/, whose README describes it, and expands each row for its types."""

import itertools
import re
import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

NOTICE = "Generated from operations/ by `python3 scripts/generate.py`. Do not edit."

# What the letters and the names in braces stand for, in one expansion of a row.
Words = dict[str, str]


@dataclass
class Export:
    name: str
    # Its name in C++, which leaves the types out.
    member: str
    words: Words
    # The name and the type of each.
    parameters: list[tuple[str, str]]
    result: str | None
    error: str | None
    doc: str
    rust: str
    cpp: str | None
    scenario: str | None


@dataclass
class Alias:
    member: str
    words: Words
    name: str


@dataclass
class Opcode:
    number: int
    name: str
    results: int
    inputs: int
    constants: list[str]
    uses_step: bool
    quiet: bool
    doc: str
    kernel: str | None

    @property
    def c_name(self) -> str:
        return c_constant("Opcode", self.name)


@dataclass
class FieldFunction:
    name: str
    inputs: int
    carries_rates: bool
    partial: bool
    # For scalars and for FixedUnit.
    opcodes: tuple[str, str]


def c_constant(enum: str, variant: str) -> str:
    """The name that cbindgen gives a variant."""
    return "TNX" + re.sub("(?=[A-Z])", "_", enum + variant).upper()


def refuse(problem: str) -> NoReturn:
    sys.exit(f"operations: {problem}")


def parts(pattern: str, signature: str) -> tuple[Any, ...]:
    found = re.fullmatch(pattern, signature) or refuse(f"cannot read `{signature}`")
    return found.groups()


def one_line(text: str) -> str:
    return " ".join(text.split())


def fill(text: str, words: Words) -> str:
    lettered = re.sub(r"\b[A-Z]\b", lambda letter: words.get(letter[0], letter[0]), one_line(text))
    return re.sub(
        r"\{(\w+)\}",
        lambda key: words.get(key[1]) or refuse(f"a type of `{text}` has no {key[0]}"),
        lettered,
    )


def require_unique(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            refuse(f"{name} has {count} rows")


def read_field_function(signature: str, opcode: str, for_units: str | None = None) -> FieldFunction:
    name, second, carries, partial = parts(r"(\w+)\(a(, b)?\)( carries)?( partial)?", signature)
    opcodes = c_constant("Opcode", opcode), c_constant("Opcode", for_units or opcode)
    return FieldFunction(name, 2 if second else 1, bool(carries), bool(partial), opcodes)


def read_opcode(number: int, signature: str, doc: str, kernel: str | None = None) -> Opcode:
    name, listed, results, quiet = parts(r"(\w+)\((.*)\)(?: -> (\d))?( quiet)?", signature)
    operands = re.findall(r"\w[\w ]*", listed)
    constants = [operand.split()[1] for operand in operands if operand.startswith("const ")]
    uses_step = "dt" in operands
    inputs = len(operands) - len(constants) - uses_step
    return Opcode(
        number, name, int(results or 1), inputs, constants, uses_step, bool(quiet), doc, kernel
    )


class Table:
    def __init__(self, folder: Path) -> None:
        table: dict[str, dict[str, Any]] = defaultdict(dict)
        # Numbers come first in the C header.
        for path in sorted(folder.glob("*.toml"), key=lambda path: (path.stem != "numbers", path)):
            for heading, entries in tomllib.loads(path.read_text()).items():
                require_unique([*table[heading], *entries])
                table[heading] |= entries
        self.types: dict[str, dict[str, Any]] = table["types"]
        self.sections = {name: self.read_section(rows) for name, rows in table["exports"].items()}
        self.exports = [export for section in self.sections.values() for export in section]
        self.aliases = [
            Alias(member, words, "tnx_" + fill(name, words))
            for signature, name in table["bindings"]["aliases"]
            for member, words in self.expand(signature)
        ]
        opcodes = [read_opcode(*row) for row in table["programs"]["opcodes"]]
        self.opcodes = sorted(opcodes, key=lambda opcode: opcode.number)
        self.field_functions = [read_field_function(*row) for row in table["fields"]["functions"]]

        require_unique(export.name for export in self.exports)
        require_unique(f"opcode {opcode.number}" for opcode in opcodes)
        if self.opcodes[-1].number != len(opcodes) - 1:
            refuse("the opcodes' numbers have a gap")

    def members(self, sets: str) -> list[Words]:
        """The types in any of the sets `a|b`. Each type is also a set of its own."""
        found: list[Words] = []
        for wanted in sets.split("|"):
            found += [
                {key: word for key, word in keys.items() if key != "sets"}
                for name, keys in self.types.items()
                if wanted in [name, *keys["sets"]]
            ] or refuse(f"no type is in `{wanted}`")
        return found

    def expand(self, signature: str) -> list[tuple[str, Words]]:
        """The signature without its `for`, once for each choice of types."""
        head, _, sets = one_line(signature).partition(" for ")
        choices = itertools.product(*map(self.members, sets.split()))
        return [(head, {k: v for words in types for k, v in words.items()}) for types in choices]

    def read_row(
        self, signature: str, doc: str, rust: str, check: str | dict[str, str] | None = None
    ) -> Iterable[Export]:
        for head, words in self.expand(signature):
            name, parameters, result, error = parts(
                r"(\w+)\((.*)\)(?: -> (\S+)(?: or (\w+))?)?", fill(head, words)
            )
            yield Export(
                name="tnx_" + name,
                member="".join(
                    part.capitalize() for part in head.split("(")[0].split("_") if "{" not in part
                ),
                words=words,
                parameters=re.findall(r"(\w+): ([^,]+)", parameters),
                result=result,
                error=error,
                doc=fill(doc, words),
                rust=fill(rust, words),
                cpp=fill(check, words) if isinstance(check, str) else None,
                scenario=check["scenario"] if isinstance(check, dict) else None,
            )

    def read_section(self, rows: list[list[Any]]) -> list[Export]:
        """Its exports type by type, which is how the C header lists them."""
        order = ["", *self.types]
        return sorted(
            (export for row in rows for export in self.read_row(*row)),
            key=lambda export: [order.index(export.words.get(letter, "")) for letter in "SVT"],
        )
