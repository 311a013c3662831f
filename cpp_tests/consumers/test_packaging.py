"""Each way into a project, tried outside the checkout. scripts/test.py runs this."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import unittest
import xml.dom.minidom
from pathlib import Path

from tools import (
    BUILD,
    ROOT,
    build,
    exports,
    find_build_tools,
    install_library,
    jolt_source,
    output,
)

HERE = Path(__file__).parent
FELL = "fixed -9.81\n"
EXPORTS = exports()


def refusal(*command, env=None):
    """What a command that must fail says, on one line."""
    done = subprocess.run(
        command, env={**os.environ, **(env or {})}, capture_output=True, text=True, check=False
    )
    assert done.returncode != 0, command
    return " ".join(done.stderr.split())


def symbols(*arguments):
    return {
        line.split()[-1].split("@")[0]
        for line in output("nm", *arguments).splitlines()
        if " " in line
    }


class Packaging(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        find_build_tools()
        cls.scratch = Path(
            cls.enterClassContext(tempfile.TemporaryDirectory(prefix="tnx packaging "))
        )
        install_library()
        output("cmake", "--install", BUILD / "library", "--prefix", cls.scratch / "first")
        cls.prefix = (cls.scratch / "first").rename(cls.scratch / "moved")
        cls.archive = cls.prefix / "lib/libtnx_fixed.a"

        # A repository of the working tree as it stands, committed or not.
        cls.source = cls.scratch / "source"
        shutil.copytree(
            ROOT, cls.source, ignore=shutil.ignore_patterns(".git", "build*", "target", ".*_cache")
        )
        for step in ("init", "-b", "main"), ("add", "."), ("commit", "-m", "Snapshot"):
            output(
                "git",
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.org",
                *step,
                cwd=cls.source,
            )

    def folder(self, suffix=""):
        return self.scratch / (self._testMethodName + suffix)

    def test_a_moved_install_serves_both_modes_and_linkages_without_rust(self):
        folders = [
            folder for folder in os.get_exec_path() if not shutil.which("cargo", path=folder)
        ]
        without_rust = (
            {"PATH": os.pathsep.join(folders), "HOME": str(self.scratch)}
            if shutil.which("c++", path=os.pathsep.join(folders))
            else {}
        )
        for name, options, printed in [
            ("static", [], FELL),
            ("shared", ["-DBUILD_SHARED_LIBS=ON", "-DTNX_DETERMINISM=OFF"], "float -9.81\n"),
            ("rollback", ["-DTNX_DETERMINISM=OFF", "-DTNX_ENABLE_ROLLBACK=ON"], FELL),
        ]:
            folder = build(
                HERE / "find_package",
                self.folder(name),
                f"-DCMAKE_PREFIX_PATH={self.prefix}",
                "-DCMAKE_BUILD_TYPE=Debug",
                *options,
                env=without_rust,
            )
            self.assertEqual(output(folder / "game"), printed)
            needed = re.findall(r"NEEDED.*\[(.*tnx.*)\]", output("readelf", "-d", folder / "game"))
            self.assertEqual(needed, ["libtnx_fixed.so.0.2"] * (name == "shared"))
            self.assertEqual(
                "-ffp-contract=off" in (folder / "build.ninja").read_text(), printed == FELL
            )

    def test_the_install_holds_no_path_of_this_build(self):
        for file in [*self.prefix.rglob("*.cmake"), *self.prefix.rglob("*.pc")]:
            self.assertNotRegex(
                file.read_text(), f"{re.escape(str(ROOT))}|{re.escape(str(self.scratch))}", file
            )
        xml.dom.minidom.parse(str(self.prefix / "share/tnx-fixed/tnx_fixed.natvis"))

    def test_no_masked_load_or_store_of_avx2_can_fault_past_an_array(self):
        code = output("objdump", "-d", "--no-show-raw-insn", self.archive)
        self.assertIn("tnx_field_add", code)
        self.assertEqual(re.findall(r"vp?maskmov\w+", code), [])

    def test_a_cpack_archive_serves_a_c_project(self):
        output("cpack", "-B", self.folder(), cwd=BUILD / "library")
        [archive] = self.folder().glob("*.tar.gz")
        output("cmake", "-E", "tar", "xf", archive, cwd=self.folder())
        folder = build(
            HERE / "plain_c",
            self.folder("build"),
            f"-DCMAKE_PREFIX_PATH={str(archive).removesuffix('.tar.gz')}",
        )
        self.assertEqual(output(folder / "game"), FELL)

    def test_add_subdirectory_with_ninja_multi_config(self):
        folder = self.folder()
        output(
            "cmake",
            "-S",
            HERE / "add_subdirectory",
            "-B",
            folder,
            "-GNinja Multi-Config",
            f"-DTNX_SOURCE_DIR={self.source}",
            "-DBUILD_SHARED_LIBS=ON",
        )
        for configuration in "Debug", "Release":
            output("cmake", "--build", folder, "--config", configuration)
            self.assertEqual(output(folder / configuration / "game"), FELL)
        self.assertFalse(
            list(folder.glob("tnx-fixed/cargo/*/debug")), "Debug must get the optimised kernels"
        )
        start = time.time()
        output("cmake", "--build", folder, "--config", "Release")
        self.assertFalse(
            [file for file in folder.rglob("*tnx_fixed*") if file.stat().st_mtime > start],
            "a no-op build does nothing",
        )
        self.assertEqual(output("git", "status", "--porcelain", "--ignored", cwd=self.source), "")
        self.assertFalse(list(folder.rglob("CTestTestfile.cmake")))
        output("cmake", "--install", folder, "--prefix", self.folder("prefix"))
        self.assertFalse(self.folder("prefix").exists(), "a subproject installs nothing unasked")

    def test_fetch_content(self):
        folder = build(
            HERE / "fetch_content", self.folder(), f"-DTNX_GIT_URL={self.source.as_uri()}"
        )
        self.assertEqual(output(folder / "game"), FELL)

    @unittest.skipUnless(shutil.which("pkg-config") or "CI" in os.environ, "needs pkg-config")
    def test_pkg_config_from_plain_c(self):
        env = {
            "PKG_CONFIG_PATH": str(self.prefix / "lib/pkgconfig"),
            "LD_LIBRARY_PATH": str(self.prefix / "lib"),
        }
        for linkage, query in ([], []), (["-static"], ["--static"]):
            flags = shlex.split(
                output("pkg-config", *query, "--cflags", "--libs", "tnx_fixed", env=env)
            )
            output("cc", "-std=c99", *linkage, HERE / "plain_c/main.c", *flags, "-o", self.folder())
            self.assertEqual(output(self.folder(), env=env), FELL)

    def test_rust_projects_on_the_git_url_and_on_the_packaged_crate(self):
        env = {"CARGO_TARGET_DIR": str(self.folder("target"))}
        output("cargo", "package", "--no-verify", cwd=self.source, env=env)
        [crate] = self.folder("target").glob("package/*.crate")
        output("cmake", "-E", "tar", "xf", crate, cwd=self.scratch)
        for name, source in (
            ("git", f'git = "{self.source.as_uri()}"'),
            ("crate", f'path = "{self.scratch / crate.stem}"'),
        ):
            project = shutil.copytree(HERE / "rust", self.folder(name))
            (project / "Cargo.toml").write_text(
                (project / "Cargo.toml.in").read_text().replace("@SOURCE@", source)
            )
            self.assertEqual(output("cargo", "run", cwd=project, env=env), FELL)

    def test_it_links_beside_another_rust_static_library_in_either_order(self):
        other = self.folder(".a")
        output(
            "rustc",
            "--edition=2024",
            "--crate-type=staticlib",
            "-O",
            "-Clto",
            HERE / "two_rust/other.rs",
            "-o",
            other,
        )
        for libraries in (self.archive, other), (other, self.archive):
            output(
                "cc",
                HERE / "two_rust/main.c",
                f"-I{self.prefix}/include",
                *libraries,
                "-lm",
                "-ldl",
                "-pthread",
                "-o",
                self.folder(),
            )
            output(self.folder())

    def test_both_libraries_export_exactly_the_header(self):
        self.assertEqual(
            symbols("-D", "--defined-only", self.prefix / "lib/libtnx_fixed.so"), EXPORTS
        )
        self.assertEqual(symbols("-g", "--defined-only", self.archive), EXPORTS)

    def test_the_library_cannot_panic_allocate_or_lock(self):
        shared = self.prefix / "lib/libtnx_fixed.so"
        self.assertEqual(
            [
                name
                for name in symbols(shared)
                if re.search("panic|alloc|abort|pthread|futex|syscall", name)
            ],
            [],
        )

    def test_a_missing_or_old_cargo_stops_the_configure_step_with_advice(self):
        old = self.folder("cargo")
        old.write_text("#!/bin/sh\necho cargo 1.70.0\n")
        old.chmod(0o755)
        for name, cargo, advice in (
            ("missing", "/no/cargo", "not found: install Rust 1.93"),
            ("old", old, "than 1.70.0: install Rust 1.93"),
        ):
            self.assertIn(
                advice,
                refusal(
                    "cmake", "-S", ROOT, "-B", self.folder(name), "-GNinja", f"-DTNX_CARGO={cargo}"
                ),
            )

    def test_a_cross_build_never_falls_back_on_the_host(self):
        configure = ["cmake", "-S", ROOT, "-GNinja", "-B"]
        self.assertIn(
            "set TNX_RUST_TARGET",
            refusal(*configure, self.folder("unknown"), "-DCMAKE_SYSTEM_NAME=FreeBSD"),
        )
        self.assertIn(
            "rustup target add sparc64-unknown-netbsd",
            refusal(*configure, self.folder("absent"), "-DTNX_RUST_TARGET=sparc64-unknown-netbsd"),
        )

    def test_rollback_says_when_it_is_too_late_for_jolt(self):
        options = [
            f"-DCMAKE_PREFIX_PATH={self.prefix}",
            f"-DJOLT_SOURCE_DIR={jolt_source()}",
            "-DTNX_ENABLE_ROLLBACK=ON",
        ]
        options += [f"-DJPH_USE_{backend}=OFF" for backend in ("DX12", "VK", "MTL", "CPU_COMPUTE")]
        configure = ["cmake", "-S", HERE / "jolt_order", "-B", self.folder(), "-GNinja", *options]
        self.assertIn("too late", refusal(*configure))
        output(*configure, "-DCROSS_PLATFORM_DETERMINISTIC=ON")
