"""The Rust that follows from the table: exports, opcodes and the conformance lists."""

import re
import textwrap
from collections.abc import Iterable

from generate_table import NOTICE, Export, Opcode, Table

FLOAT = re.compile(r"\b(f32|f64|RenderMatrix)\b")


def lines(each: Iterable[str]) -> str:
    return "\n".join(each)


def doc_comment(text: str, indent: str = "") -> str:
    start = indent + "/// "
    return textwrap.fill(
        text, 100, initial_indent=start, subsequent_indent=start, break_on_hyphens=False
    )


def c_form(export: Export) -> tuple[list[str], str | None, str]:
    """The parameters, the result and the body, with the table's short forms written out."""
    parameters, arrays, body = [], [], export.rust
    for name, kind in export.parameters:
        if kind == "Step":
            parameters += ["hz: u32", "tick: u64"]
            body = re.sub(rf"\b{name}\b", "Step::new(hz, tick)", body)
        elif array := re.fullmatch(r"&(mut )?\[(.+)\]", kind):
            pointer, view = ("*mut", "target") if array[1] else ("*const", "source")
            parameters.append(f"{name}: {pointer} {array[2]}")
            arrays.append(f"let {name} = {view}({name}, n);")
        else:
            parameters.append(f"{name}: {kind}")
    if arrays:
        parameters += ["n: usize", "mask: *const RawMask"]
        return parameters, "Status", f"masked(mask, n, |mask| {{ {lines(arrays)} {body} }})"
    if export.error:
        parameters.append(f"out: *mut {export.result}")
        return parameters, "Status", f"give(out, || {body}.ok_or(Error::{export.error}))"
    return parameters, export.result, body


def function(export: Export) -> str:
    parameters, result, body = c_form(export)
    listed = ", ".join(parameters)
    return f"""
{doc_comment(export.doc)}
#[unsafe(no_mangle)]
pub {"unsafe" if "*" in listed else ""} extern "C" fn {export.name}({listed}) -> {result} {{
    {body}
}}"""


def export_files(table: Table) -> dict[str, str]:
    # The blank lines keep rustfmt from sorting the modules, whose order is that of the C header.
    modules = lines(f"mod {name};\npub use {name}::*;\n" for name in table.sections)
    files = {
        "mod.rs": f"""
use super::{{conversions::*, pointers::*, results::*}};
use crate::{{motion::*, shapes::*, *}};
use core::ffi::c_char;

{modules}"""
    }
    for name, exports in table.sections.items():
        floats = "#![allow(clippy::disallowed_types)]\n" if name == "boundary" else ""
        files[f"{name}.rs"] = f"{floats}\nuse super::*;\n{lines(map(function, exports))}"
    return files


def shape(opcode: Opcode) -> str:
    fields = f"{opcode.results}, {opcode.inputs}, {len(opcode.constants)}, {opcode.uses_step}"
    return f"Self::{opcode.name} => ({fields.lower()}),"


def opcode_enum(opcodes: list[Opcode]) -> str:
    variants = lines(f"{doc_comment(o.doc, '    ')}\n{o.name} = {o.number}," for o in opcodes)
    return f"""
use crate::field::program::Shape;

/// What an instruction does, with the bits and the count of the scalar operation. Its operands are
/// one result, unless it says otherwise, and then the inputs `a`, `b` and so on. An operation that
/// names no type serves both 32-bit number types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum Opcode {{
{variants}
}}

impl Opcode {{
    /// Every opcode, in the order of their numbers.
    pub const ALL: &'static [Self] = &[{", ".join(f"Self::{o.name}" for o in opcodes)}];

    /// Its operands.
    #[inline(always)]
    pub const fn shape(self) -> Shape {{
        let (results, inputs, constants, uses_step) = match self {{ {lines(map(shape, opcodes))} }};
        Shape {{ results, inputs, constants, uses_step }}
    }}

    /// Whether no operands make it count a saturation.
    pub const fn never_counts(self) -> bool {{
        matches!(self, {" | ".join(f"Self::{o.name}" for o in opcodes if o.quiet)})
    }}
}}"""


def arm(opcode: Opcode) -> str:
    first = opcode.results + opcode.inputs
    steps = [f"let {name} = $raw({first + i});" for i, name in enumerate(opcode.constants)]
    steps.append(f"$run!({opcode.kernel})")
    body = "{\n" + textwrap.indent(lines(steps), "    ") + "\n}" if steps[1:] else steps[0] + ","
    return textwrap.indent(f"Opcode::{opcode.name} => {body}", " " * 12)


def opcode_arms(opcodes: list[Opcode]) -> str:
    return f"""
/// Completes a `match` with an arm for each opcode that has a kernel in the table. `$run!` runs a
/// kernel, and `$raw(place)` is the constant that is the operand in that place.
macro_rules! with_plain_arms {{
    ($run:ident, $raw:ident, $dt:ident, match $opcode:ident {{ $($first_arms:tt)* }}) => {{{{
        let dt = $dt;
        match $opcode {{
            $($first_arms)*
{lines(arm(opcode) for opcode in opcodes if opcode.kernel)}
        }}
    }}}};
}}
pub(crate) use with_plain_arms;"""


def gives_floats(export: Export) -> bool:
    outputs = [kind for _, kind in export.parameters if "mut " in kind]
    return any(FLOAT.search(kind) for kind in [export.result or "", *outputs])


def conformance_lists(table: Table) -> str:
    def rule(pattern: str, entries: Iterable[str]) -> str:
        listed = textwrap.indent(lines(entries), " " * 8)
        return f"    ({pattern}$with:ident) => {{ $with! {{\n{listed}\n    }} }};"

    def plain(floats: bool) -> Iterable[str]:
        for export in exports:
            if not export.scenario and gives_floats(export) == floats:
                yield f"({', '.join('_' for _ in c_form(export)[0])}): {export.name};"

    # By name, so that the fingerprint does not depend on where a row stands.
    exports = sorted(table.exports, key=lambda export: export.name)
    return f"""
/// Hands the macro `$with` the exports whose arguments can be drawn one by one, each after a `_`
/// for each parameter. The tests walk them too.
#[doc(hidden)]
#[macro_export]
macro_rules! __plain_exports {{
{rule("integer_results, ", plain(floats=False))}
{rule("float_results, ", plain(floats=True))}
}}

/// Hands it the other exports of the table, each after its scenario.
macro_rules! scenario_exports {{
{rule("", (f"{e.scenario} => {e.name};" for e in exports if e.scenario))}
}}

/// Hands it each opcode and its name in C.
macro_rules! named_opcodes {{
{rule("", (f"{opcode.name} => {opcode.c_name};" for opcode in table.opcodes))}
}}

pub(super) use {{named_opcodes, scenario_exports}};"""


def files(table: Table) -> dict[str, str]:
    """The text for each path, which rustfmt has yet to see."""
    texts = {
        **{f"src/ffi/generated/{name}": text for name, text in export_files(table).items()},
        "src/field/program/generated/mod.rs": "pub mod arms;\npub mod opcode;",
        "src/field/program/generated/opcode.rs": opcode_enum(table.opcodes),
        "src/field/program/generated/arms.rs": opcode_arms(table.opcodes),
        "src/conformance/generated/mod.rs": conformance_lists(table),
    }
    return {path: f"// {NOTICE}\n\n{text}\n" for path, text in texts.items()}
