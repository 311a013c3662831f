"""Writes a C function for each export that has vectors, which calls it on flattened words.

Usage: generate_calls.py REPOSITORY OUTPUT
"""

import re
import sys
from pathlib import Path


class Header:
    def __init__(self, text: str) -> None:
        self.text = re.sub(r"//.*|\bstruct ", "", text)

    def leaves(self, c_type: str, path: str) -> list[tuple[str, str]]:
        """The type and the expression of each number in a value."""
        struct = re.search(rf"typedef {c_type} {{(.*?)}}", self.text, re.DOTALL)
        if not struct:
            return [(c_type, path)]
        members = re.findall(r"(\w+) (\w+)(?:\[(\d+)\])?;", struct[1])
        return [
            leaf
            for member_type, name, count in members
            for index in ([f"[{i}]" for i in range(int(count))] if count else [""])
            for leaf in self.leaves(member_type, f"{path}.{name}{index}")
        ]

    def stores(self, c_type: str, path: str) -> list[str]:
        bits = {"float": "float_bits", "double": "double_bits"}
        return [
            f"*out++ = {bits.get(leaf_type, '(int64_t)')}({leaf});"
            for leaf_type, leaf in self.leaves(c_type, path)
        ]

    def caller(self, name: str) -> str:
        declaration = re.search(rf"(\w+) {name}\((.*?)\);", self.text, re.DOTALL)
        if not declaration:
            sys.exit(f"{name} is not in the header")
        lines, arguments, outputs = [], [], []
        for c_type, pointer, parameter in re.findall(r"(\w+) (\*?)(\w+)", declaration[2]):
            variable = f"p_{parameter}"
            lines.append(f"{c_type} {variable};")
            arguments.append("&" * bool(pointer) + variable)
            if pointer:
                outputs = ["if (result == TNX_OK) {", *self.stores(c_type, variable), "}"]
                continue
            for leaf_type, leaf in self.leaves(c_type, variable):
                convert = (
                    f"to_{leaf_type}" if leaf_type in ("float", "double") else f"({leaf_type})"
                )
                lines.append(f"{leaf} = {convert}(*in++);")
        lines += [f"const {declaration[1]} result = {name}({', '.join(arguments)});"]
        lines += [*self.stores(declaration[1], "result"), *outputs, "return out;"]
        body = " ".join(lines)
        return f"static int64_t* call_{name}(const int64_t* in, int64_t* out) {{ {body} }}\n"


def main() -> None:
    repository, output = map(Path, sys.argv[1:])
    header = Header((repository / "include/tnx/tnx_fixed.h").read_text())
    names = sorted(
        set(
            re.findall(
                r"^tnx_\w+", (repository / "tests/data/vectors.txt").read_text(), re.MULTILINE
            )
        )
    )
    table = "".join(f'{{"{name}", call_{name}}},\n' for name in names)
    output.write_text(
        "".join(map(header.caller, names)) + f"static const struct Call calls[] = {{\n{table}}};\n"
    )


if __name__ == "__main__":
    main()
