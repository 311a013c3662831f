"""The C++ that follows from the table: bindings, field functions and the conformance calls.

It is laid out as clang-format would leave it, so that checking it for staleness needs no clang.
"""

import re

from generate_table import NOTICE, Export, Table, c_constant

# The types that C++ spells differently from Rust.
CPP_TYPES = {
    "i32": "int32_t",
    "i64": "int64_t",
    "u32": "uint32_t",
    "u64": "uint64_t",
    "f32": "float",
    "f64": "double",
    "Vec3<i64>": "WorldVec",
    "Vec3<f64>": "WorldMeters",
    "Mat3": "Mat3Impl<FixedUnit>",
    "DampedAngle": "std::pair<Angle, Fixed32>",
    **{
        f"Damped<{v}>": f"std::pair<{v}, {v}>"
        for v in ["Fixed32", "Vec2<Fixed32>", "Vec3<Fixed32>"]
    },
    **{f"Key<{v}>": f"KeyImpl<{v}, Fixed32>" for v in ["Fixed32", "Angle"]},
    "Aabb": "BoxImpl<Fixed32>",
    **{
        name: f"{name}Impl<Fixed32>"
        for name in ["Transform", "Ray", "Plane", "Sphere", "Triangle", "Capsule", "Segment"]
    },
}

# FixedFine has a header of its own, which only its users compile.
USUAL_TYPES = "narrow|Fixed64"


def header(purpose: str, include: str, declarations: list[str]) -> str:
    body = "\n\n".join(declarations)
    return f"""\
// {purpose}
#pragma once

#include <tnx/{include}>

namespace tnx::detail {{

{body}

}} // namespace tnx::detail
"""


def struct(head: str, members: list[str]) -> str:
    return "".join([head, " {\n", *(f"    {member}\n" for member in members), "};"])


def bindings(table: Table, number: str, vector: str | None = None) -> list[str]:
    return [
        f"TNX_BIND({bound.member}, {bound.name})"
        for rows in (table.exports, table.aliases)
        for bound in rows
        if (bound.words.get("T"), bound.words.get("V")) == (number, vector)
    ]


def number_bindings(table: Table, types: str) -> list[str]:
    structs = []
    for words in table.members(types):
        to_nearest = str(words["rounding"] == "to nearest").lower()
        facts = [
            f"using Raw = Tnx{words['T']};",
            f"static constexpr Raw One = {c_constant(words['T'], 'One')};",
            f"static constexpr bool RoundsToNearest = {to_nearest};",
        ]
        structs.append(struct(f"struct {words['T']}Library", facts + bindings(table, words["T"])))
    return structs


def vector_bindings(table: Table, types: str) -> list[str]:
    return [
        struct(
            f"template <> struct VectorOps<FixedOps<{words['T']}Library>, {words['V'][-1]}>",
            bindings(table, words["T"], words["V"]),
        )
        for _, words in table.expand(f"each for vectors {types}")
    ]


def library(table: Table) -> str:
    purpose = "The library's functions for each number type, under common names."
    return header(purpose, "detail/Bind.h", number_bindings(table, USUAL_TYPES))


def fine_library(table: Table) -> str:
    return header(
        "The library's functions for FixedFine and its vectors, under common names.",
        "detail/generated/VectorOps.h",
        number_bindings(table, "FixedFine") + vector_bindings(table, "FixedFine"),
    )


def vector_ops(table: Table) -> str:
    of_quaternions = [
        f"TNX_BIND({export.member.removeprefix('Quat')}, {export.name})"
        for export in table.exports
        if export.name.startswith("tnx_quat_") and not export.words
    ]
    return header(
        "The library's vector and quaternion functions for each number type, under common names.",
        "detail/FixedOps.h",
        [
            "template <class Ops, int N> struct VectorOps;",
            "template <class UnitOps> struct QuatOps;",
            *vector_bindings(table, USUAL_TYPES),
            struct("template <> struct QuatOps<FixedOps<FixedUnitLibrary>>", of_quaternions),
        ],
    )


def never_counts(table: Table) -> str:
    cases = "\n".join(f"    case {opcode.c_name}:" for opcode in table.opcodes if opcode.quiet)
    function = f"""\
constexpr bool NeverCounts(TnxOpcode opcode) {{
    switch (opcode) {{
{cases}
        return true;
    default:
        return false;
    }}
}}"""
    return header(
        "The opcodes that count no saturation on any operands.", "tnx_fixed.h", [function]
    )


def field_functions(table: Table) -> str:
    text = "// Its includer defines these two, for (name, bases, opcode, opcode for FixedUnit).\n"
    for row in table.field_functions:
        bases = "Partial" * row.partial + ("CarryingOp" if row.carries_rates else "PlainOp")
        text += f"TNX_FUNCTION_OF_{row.inputs}({row.name}, {bases}, {', '.join(row.opcodes)})\n"
    return text + "#undef TNX_FUNCTION_OF_1\n#undef TNX_FUNCTION_OF_2\n"


def conformance_call(export: Export, spelling: str) -> str:
    parameters = []
    for name, kind in export.parameters:
        if kind == "Step":
            parameters.append("uint32_t hz, uint64_t tick")
            spelling = re.sub(rf"\b{name}\b", "SimStep(hz, tick)", spelling)
        else:
            parameters.append(f"{CPP_TYPES.get(kind, kind)} {name}")
    failure = f", {c_constant('Error', export.error)}" if export.error else ""
    function = f"+[]({', '.join(parameters)}) {{ return {spelling}; }}"
    return f'{{"{export.name}", Wrap({function}{failure})}},\n'


def files(table: Table) -> dict[str, str]:
    """The text for each path."""
    texts = {
        "include/tnx/detail/generated/Library.h": library(table),
        "include/tnx/detail/generated/VectorOps.h": vector_ops(table),
        "include/tnx/detail/generated/FineLibrary.h": fine_library(table),
        "include/tnx/detail/generated/NeverCounts.h": never_counts(table),
        "include/tnx/detail/generated/FieldFunctions.inc": field_functions(table),
        "cpp_tests/conformance/generated/Operations.inc": "".join(
            conformance_call(export, export.cpp) for export in table.exports if export.cpp
        ),
    }
    return {path: f"// {NOTICE}\n{text}" for path, text in texts.items()}
