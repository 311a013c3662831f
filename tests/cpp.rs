//! Builds and runs `cpp_tests/`. With `CI` set, a missing optional tool fails instead of being skipped.

#![cfg(target_os = "linux")]

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const STRICT: [&str; 6] = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror"];

fn output(command: &mut Command) -> String {
    let done = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = String::from_utf8_lossy(&done.stdout).into_owned();
    assert!(done.status.success(), "{command:?}\n{text}{}", String::from_utf8_lossy(&done.stderr));
    text
}

struct Tools {
    host: String,
    path: String,
    googletest: String,
    jolt: String,
    prefix: String,
}

static TOOLS: LazyLock<Tools> = LazyLock::new(|| {
    let found = output(Command::new("python3").arg(Path::new(ROOT).join("scripts/tools.py")));
    let [path, googletest, jolt, prefix] =
        found.lines().map(String::from).collect::<Vec<_>>().try_into().unwrap();
    let host = output(Command::new("rustc").args(["--print", "host-tuple"])).trim().into();
    Tools { host, path, googletest, jolt, prefix }
});

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn clang() -> Option<&'static str> {
    let found = ["clang++-19", "clang++"]
        .into_iter()
        .find(|name| Command::new(name).arg("--version").output().is_ok());
    assert!(found.is_some() || std::env::var_os("CI").is_none(), "clang++ is missing");
    found
}

fn project(source: &str, name: &str, flags: &str) -> cmake::Config {
    let mut config = cmake::Config::new(Path::new(ROOT).join(source));
    config.out_dir(scratch(name)).host(&TOOLS.host).target(&TOOLS.host).profile("Release");
    config.generator("Ninja").env("PATH", &TOOLS.path);
    config
        .define("CMAKE_C_FLAGS", "")
        .define("CMAKE_CXX_FLAGS", flags)
        .define("CMAKE_CXX_FLAGS_RELEASE", "-O2 -DNDEBUG");
    config
}

/// Each build already uses every core, so they take turns.
fn build_and_test(mut config: cmake::Config) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    config.define("CMAKE_PREFIX_PATH", &TOOLS.prefix).define("GOOGLETEST_DIR", &TOOLS.googletest);
    let folder = config.build_target("all").build().join("build");
    let jobs = std::thread::available_parallelism().unwrap().to_string();
    let arguments = ["--output-on-failure", "--no-tests=error", "--timeout", "600", "-j", &jobs];
    println!(
        "{}",
        output(Command::new("ctest").env("PATH", &TOOLS.path).current_dir(folder).args(arguments))
    );
}

#[test]
fn c_and_cpp_tests_pass() {
    build_and_test(project("cpp_tests", "cpp_tests", ""));
}

/// With clang, also on libc++, which has `std::format` where older libstdc++ does not.
#[test]
fn cpp_tests_pass_under_asan_and_ubsan() {
    let sanitizers = "-fsanitize=address,undefined -fno-sanitize-recover=all";
    let has_libcxx = |clang: &&str| {
        Command::new(clang)
            .args(["-stdlib=libc++", "-xc++", "-E", "-includeformat", "/dev/null"])
            .output()
            .unwrap()
            .status
            .success()
    };
    let mut config = match clang().filter(has_libcxx) {
        Some(clang) => {
            let mut config =
                project("cpp_tests", "sanitized_clang", &format!("{sanitizers} -stdlib=libc++"));
            config.define("CMAKE_CXX_COMPILER", clang);
            config
        }
        None => project("cpp_tests", "sanitized", sanitizers),
    };
    config.define("CMAKE_CXX_FLAGS_RELEASE", "-O0");
    build_and_test(config);
}

#[test]
fn the_bridge_works_on_real_jolt() {
    let mut config = project("cpp_tests/jolt", "jolt", "");
    config.define("JOLT_SOURCE_DIR", &TOOLS.jolt).define("PINNED_AS", "jolt_5.6");
    build_and_test(config);
}

/// Checks `source`, as the file `name`, with the `cc` crate's compiler, or with the one named.
fn check_syntax(
    name: &str,
    source: &str,
    compiler: Option<&str>,
    flags: &[impl AsRef<OsStr>],
) -> Command {
    let file = scratch(name);
    let cpp = name.ends_with(".cpp");
    std::fs::write(&file, source).unwrap();
    let mut build = cc::Build::new();
    build
        .cpp(cpp)
        .host(&TOOLS.host)
        .target(&TOOLS.host)
        .opt_level(0)
        .cargo_metadata(false)
        .include(Path::new(ROOT).join("include"));
    if let Some(compiler) = compiler {
        build.compiler(compiler);
    }
    let mut command = build.get_compiler().to_command();
    command.args(STRICT).args(flags).arg("-fsyntax-only").arg(file);
    command
}

#[test]
fn each_header_compiles_alone_without_warnings_and_despite_min_and_max_macros() {
    output(&mut check_syntax("header.c", "#include <tnx/tnx_fixed.h>\n", None, &["-std=c99"]));
    for entry in std::fs::read_dir(Path::new(ROOT).join("include/tnx")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.ends_with(".h") || name == "JoltBridge.h" {
            continue;
        }
        let source = format!(
            "#define min(a, b) broken\n#define max(a, b) broken\n#include <tnx/{name}>\n#if !defined(min) || !defined(max)\n#error lost\n#endif\n"
        );
        for (compiler, mode) in [(None, "-DTNX_DETERMINISM"), (clang(), "-UTNX_DETERMINISM")] {
            output(&mut check_syntax(
                "header.cpp",
                &source,
                compiler,
                &["-std=c++20", "-fno-exceptions", "-fno-rtti", mode],
            ));
        }
    }
}

#[test]
fn the_bridge_compiles_in_double_precision_and_refuses_a_nondeterministic_jolt() {
    let source = "#include <tnx/JoltBridge.h>\n\
        void Sync(tnx::JoltBridge& b, const tnx::JoltFields<>& f) { b.Push({}, f); b.Pull({}, f); }\n";
    let with = |define| {
        check_syntax(
            "bridge.cpp",
            source,
            clang(),
            &[
                "-std=c++20",
                "-DTNX_DETERMINISM",
                "-DJPH_DOUBLE_PRECISION",
                "-isystem",
                &TOOLS.jolt,
                define,
            ],
        )
    };
    output(&mut with("-DJPH_CROSS_PLATFORM_DETERMINISTIC"));
    let refusal = with("-UJPH_CROSS_PLATFORM_DETERMINISTIC").output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("-DCROSS_PLATFORM_DETERMINISTIC=ON"));
}
