"""What the headers refuse, and how they say so. With CI set, clang must be there too."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
FLAGS = ["-std=c++20", f"-I{HERE.parent.parent}/include"]
FIXED, FLOAT = "-DTNX_DETERMINISM", "-UTNX_DETERMINISM"
COMPILER = os.environ.get("CXX", "c++")
CLANG = shutil.which("clang++-19") or shutil.which("clang++")
MOST_LINES = 22

PRELUDE = """
#include <tnx/FieldProxy.h>
#include <tnx/Random.h>
#include <algorithm>
#include <vector>
using namespace tnx;
using S = SimFloat;
using Field = FieldProxy<S, FieldWidth::Wide>;
constexpr float Constant = 0.25F;
float Read();
"""
PARAMETERS = """S& x, Fixed32& f, SimVec3& v, SimQuat& q, Angle& heading, SimStep dt, float runTime,
    const Field& a, Field view, Field other, FieldProxy<Angle, FieldWidth::Wide> headings,
    FieldProxy<int32_t, FieldWidth::Wide> ints"""


def run(*command, source=None, cwd=None):
    done = subprocess.run(
        command,
        input=source,
        cwd=cwd,
        env={**os.environ, "LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout + done.stderr


def check_syntax(compiler, *flags, source):
    return run(compiler, *FLAGS, *flags, "-fsyntax-only", "-xc++", "-", source=source)


def first_error(text):
    """The first error or warning, with its notes."""
    errors = [found.start() for found in re.finditer(r"^.*\b(error|warning): ", text, re.MULTILINE)]
    return text[: errors[1]] if len(errors) > 1 else text


class Refusals(unittest.TestCase):
    def test_each_statement_gets_its_verdict_and_a_short_error(self):
        self.assertTrue(CLANG or "CI" not in os.environ, "clang++ is missing")
        lines = (HERE / "refusals.txt").read_text().splitlines()
        cases = [line.split("  =>  ") for line in lines if line and not line.startswith("#")]
        # Each case meets both compilers and both modes, in turns.
        trials = [
            (statement, pattern, compiler, [FIXED, FLOAT][(number + turn) % 2])
            for number, (statement, pattern) in enumerate(cases)
            for turn, compiler in enumerate([COMPILER, CLANG or COMPILER])
        ]

        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

        def precompile(compiler, mode):
            """Reading the headers would be most of the time of each trial."""
            header = folder / f"{Path(compiler).name}{mode}.h"
            header.write_text(PRELUDE)
            built = run(compiler, *FLAGS, mode, "-xc++-header", header, "-o", f"{header}.gch")
            self.assertEqual(built, (0, ""))
            return ["-include-pch", f"{header}.gch"] if compiler == CLANG else ["-include", header]

        preludes = {key: precompile(*key) for key in {trial[2:] for trial in trials}}

        def attempt(trial):
            fine = "#include <tnx/SimFine.h>\n" if "SimFine" in trial[0] else ""
            source = f"{fine}void Gameplay({PARAMETERS}) {{\n{trial[0]}\n}}\n"
            return check_syntax(trial[2], trial[3], *preludes[trial[2:]], source=source)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(attempt, trials))
        for (statement, pattern, compiler, mode), (status, text) in zip(
            trials, results, strict=True
        ):
            with self.subTest(statement=statement, compiler=compiler, mode=mode):
                self.assertEqual(status == 0, pattern == "ok", text)
                condition, _, wanted = re.fullmatch(r"((clang|long): )?(.*)", pattern).groups()
                if pattern == "ok" or (condition == "clang: " and compiler != CLANG):
                    continue
                self.assertRegex(first_error(text), wanted)
                # Candidates and the standard library's own calls are the compiler's to list.
                if not condition and "no match" not in wanted:
                    self.assertLessEqual(len(first_error(text).splitlines()), MOST_LINES, text)

    def test_the_switch_is_on_whenever_it_is_defined(self):
        self.assertEqual(check_syntax(COMPILER, f"{FIXED}=", source=PRELUDE), (0, ""))
        self.assertIn("leave it undefined", check_syntax(COMPILER, f"{FIXED}=0", source=PRELUDE)[1])


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def build(self, *arguments, compiler=COMPILER):
        return run(compiler, *FLAGS, *arguments, cwd=self.folder)


class Verdicts(InFolder):
    def test_both_modes_accept_the_same_calls(self):
        def verdicts(mode):
            self.assertEqual(self.build(mode, HERE / "verdicts.cpp", "-o", f"verdicts{mode}")[0], 0)
            return run(self.folder / f"verdicts{mode}")[1].splitlines()

        with ThreadPoolExecutor(2) as pool:
            fixed, floating = pool.map(verdicts, [FIXED, FLOAT])
        self.assertEqual(fixed, floating)
        self.assertGreater(sum(line.count("1") for line in fixed), 300)


class ModeGuard(InFolder):
    REFUSAL = "tnx_files_disagree_on_TNX_DETERMINISM"

    def setUp(self):
        super().setUp()
        header = "#include <tnx/SimFloat.h>\n"
        sources = {
            "part.cpp": header + 'extern "C" int Part() { return 0; }\n',
            "main.cpp": header + 'extern "C" int Part();\nint main() { return Part(); }\n',
            "host.cpp": header + "#include <dlfcn.h>\n"
            'int main() { return dlopen("./libpart.so", RTLD_NOW) == nullptr; }\n',
            "part.map": "{ global: Part; local: *; };\n",
        }
        for name, text in sources.items():
            (self.folder / name).write_text(text)

    def test_files_of_two_modes_do_not_link(self):
        for flags in ["-O0"], ["-O2", "-Wl,--gc-sections"], ["-O2", "-flto"]:
            self.build(*flags, FLOAT, "-c", "part.cpp")
            self.assertEqual(self.build(*flags, FLOAT, "main.cpp", "part.o"), (0, ""))
            self.assertIn(self.REFUSAL, self.build(*flags, FIXED, "main.cpp", "part.o")[1])

    def test_modules_of_two_modes_do_not_load(self):
        lean = ["-O2", "-Wl,--gc-sections"]
        library = ["-shared", "-fPIC", "-Wl,--version-script=part.map", "part.cpp", "-olibpart.so"]
        for compiler in {COMPILER, CLANG or COMPILER}:
            for modes, loads in [
                ([FIXED], True),
                ([FLOAT], False),
                ([FLOAT, "-DTNX_ALLOW_MIXED_MODES"], True),
            ]:
                self.assertEqual(self.build(*lean, *modes, *library, compiler=compiler), (0, ""))
                for program in ["host.cpp"], ["main.cpp", "./libpart.so"]:
                    self.assertEqual(self.build(*lean, FIXED, *program, compiler=compiler), (0, ""))
                    status, text = run("./a.out", cwd=self.folder)
                    self.assertEqual((status == 0, self.REFUSAL in text), (loads, not loads), text)


if __name__ == "__main__":
    unittest.main()
