"""gdb pretty-printers for tnx-fixed's C++ and Rust types. Load with `source tnx_fixed_gdb.py`."""

import re
from itertools import count

import gdb

# For each type: how many raw steps make how much of the written number, and its unit.
GRIDS = {
    "Fixed32": (10_000, 1, ""),
    "FixedUnit": (1 << 20, 1, ""),
    "Fixed64": (1 << 16, 1, ""),
    "FixedFine": (1 << 32, 1, ""),
    "Angle": (1 << 32, 360, " deg"),
    "Spin": (1 << 32, 360, " deg/s"),
}
NUMBER = re.compile(r"(?:tnx::|tnx_fixed::number::\w+::)(\w+)$")
WRAPPER = re.compile(r"tnx::(SimFloatImpl|SimUnitImpl|SimFineImpl)<.*>$")
PER_TICK = re.compile(r"tnx::detail::Ticked<.*>$")
VECTOR = re.compile(r"tnx::(Vec2|Vec3|QuatImpl|detail::TickedAxes)<.*>$")


def shortest_decimal(raw: int, steps: int, span: int) -> str:
    """The library's own text, worked out here so that it needs no running process."""
    for places in count():
        digits = (2 * abs(raw) * span * 10**places + steps) // (2 * steps)
        if (2 * digits * steps + span * 10**places) // (2 * span * 10**places) == abs(raw):
            break
    whole, fraction = divmod(digits, 10**places)
    return "-" * (raw < 0) + str(whole) + (f".{fraction:0{places}}" if places else "")


def describe_per_tick(value: gdb.Value, first: gdb.Field) -> str | None:
    """A sum that has been stored shows as that, and anything else as its parts."""
    if first.is_base_class:
        return describe(value[first])
    base, rate = describe(value["m_Base"]), describe(value["m_Rate"])
    return f"{base} + {rate} * dt" if base else f"{rate} * dt"


def describe(value: gdb.Value) -> str | None:
    """The text for one of our types, and None for any other."""
    value_type = value.type.strip_typedefs()
    if value_type.code == gdb.TYPE_CODE_REF:
        return describe(value.referenced_value())
    name = value_type.tag or ""
    if not name.startswith("tnx"):
        return None
    members = [value[field] for field in value_type.fields() if not field.is_base_class]
    number = NUMBER.match(name)
    if number and number[1] in GRIDS:
        steps, span, unit = GRIDS[number[1]]
        return shortest_decimal(int(members[0]), steps, span) + unit
    if WRAPPER.match(name):
        digits = 15 if value_type.sizeof == 8 else 7
        return describe(members[0]) or f"{float(members[0]):.{digits}g}"
    if PER_TICK.match(name):
        return describe_per_tick(value, value_type.fields()[0])
    if VECTOR.match(name):
        return "(" + ", ".join(describe(member) or str(member) for member in members) + ")"
    return None


class Printer:
    """What gdb expects a lookup to return."""

    def __init__(self, text: str) -> None:
        self.text = text

    def to_string(self) -> str:
        return self.text


def lookup(value: gdb.Value) -> Printer | None:
    try:
        text = describe(value)
    except gdb.error:
        return None  # gdb explains unreadable and optimized-out values itself
    return Printer(text) if text else None


gdb.pretty_printers.append(lookup)
