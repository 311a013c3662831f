# The cargo step. Sets `tnx_rust_archive` to the static library that it builds, `tnx_rust_target` to
# its Rust target, and `tnx_system_libraries` to what it must be linked with.

file(STRINGS Cargo.toml minimum_rust REGEX "^rust-version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+" minimum_rust "${minimum_rust}")

find_program(TNX_CARGO cargo HINTS ENV PATH PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
    DOC "The cargo that builds tnx-fixed" NO_CMAKE_FIND_ROOT_PATH)
execute_process(COMMAND "${TNX_CARGO}" --version OUTPUT_VARIABLE cargo_version ERROR_QUIET)
if(NOT cargo_version MATCHES "cargo ([0-9.]+)")
    message(FATAL_ERROR "tnx-fixed is built with cargo, which was not found: install Rust ${minimum_rust} or newer from https://rustup.rs.")
elseif(CMAKE_MATCH_1 VERSION_LESS minimum_rust)
    message(FATAL_ERROR "tnx-fixed needs a newer cargo than ${CMAKE_MATCH_1}: install Rust ${minimum_rust} or newer with `rustup update`.")
endif()

set(TNX_RUST_TARGET "" CACHE STRING "The Rust target to build tnx-fixed for; empty to infer it from the toolchain")
set(tnx_rust_target "${TNX_RUST_TARGET}")
if(NOT tnx_rust_target)
    include(cmake/RustTarget.cmake)
    tnx_infer_rust_target(tnx_rust_target ${tnx_language})
endif()
if(NOT tnx_rust_target)
    message(FATAL_ERROR "tnx-fixed knows no Rust target for this ${CMAKE_SYSTEM_NAME} toolchain: set TNX_RUST_TARGET to one from `rustc --print target-list`.")
endif()

# Always the release profile: a Debug engine must not get slow kernels.
set(cargo_directory "${PROJECT_BINARY_DIR}/cargo")
set(cargo_build "${TNX_CARGO}" rustc --release --lib --crate-type staticlib
    --target ${tnx_rust_target} --target-dir "${cargo_directory}")

# An empty crate shows that the target is installed, and which system libraries it needs.
set(probe "${PROJECT_BINARY_DIR}/probe/${tnx_rust_target}")
if(NOT EXISTS "${probe}/libraries.txt")
    file(WRITE "${probe}/src/lib.rs" "")
    file(WRITE "${probe}/Cargo.toml" "[package]\nname = 'probe'\nedition = '2024'\n[workspace]\n"
        "[profile.release]\ncodegen-units = 1\nlto = true\npanic = 'abort'\n")
    execute_process(COMMAND ${cargo_build} -- "--print=native-static-libs=${probe}/libraries.txt"
        WORKING_DIRECTORY "${probe}" RESULT_VARIABLE failed ERROR_VARIABLE log)
    if(failed)
        message(FATAL_ERROR "cargo cannot build tnx-fixed for ${tnx_rust_target}: install that target with `rustup target add ${tnx_rust_target}`.\n${log}")
    endif()
endif()
file(READ "${probe}/libraries.txt" tnx_system_libraries)
separate_arguments(tnx_system_libraries)
# The compiler driver picks the C runtime and the unwinder itself, in the form that suits -static
# or /MT. The library never unwinds.
list(FILTER tnx_system_libraries EXCLUDE REGEX "^(-l(c|gcc|gcc_s|gcc_eh|unwind|System|msvcrt|:libpthread.a)|/defaultlib:.*)$")
list(REMOVE_DUPLICATES tnx_system_libraries)

set(tnx_rust_archive "${cargo_directory}/${tnx_rust_target}/release/libtnx_fixed.a")
if(tnx_rust_target MATCHES "msvc$")
    set(tnx_rust_archive "${cargo_directory}/${tnx_rust_target}/release/tnx_fixed.lib")
endif()

file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS src/*.rs)
add_custom_command(OUTPUT "${tnx_rust_archive}"
    COMMAND ${cargo_build} --locked
    COMMAND "${CMAKE_COMMAND}" -E touch "${tnx_rust_archive}"
    DEPENDS ${rust_sources} Cargo.toml Cargo.lock
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Building tnx-fixed for ${tnx_rust_target}"
    VERBATIM)
add_custom_target(tnx_fixed_cargo DEPENDS "${tnx_rust_archive}")
