# The static and the shared library, both made from cargo's archive. As ordinary CMake targets they
# get the platform's file names, SONAME or import library, and install rules.

set(header "${PROJECT_SOURCE_DIR}/include/tnx/tnx_fixed.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}" Cargo.toml)
file(STRINGS "${header}" exports REGEX "^[^/]*tnx_[a-z0-9_]+\\(")
string(REGEX MATCHALL "tnx_[a-z0-9_]+" exports "${exports}")
list(JOIN exports "\n" export_lines)

string(TOLOWER ${tnx_language} extension)
set(empty "${PROJECT_BINARY_DIR}/empty.${extension}")
file(CONFIGURE OUTPUT "${empty}" CONTENT "typedef int tnx_fixed_is_built_by_cargo;\n")
set_source_files_properties("${empty}" PROPERTIES OBJECT_DEPENDS "${tnx_rust_archive}")

function(tnx_add_library target kind public_name)
    add_library(${target} ${kind} "${empty}")
    add_library(TnxFixed::${public_name} ALIAS ${target})
    add_dependencies(${target} tnx_fixed_cargo)
    target_include_directories(${target} INTERFACE
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME tnx_fixed EXPORT_NAME ${public_name} DEBUG_POSTFIX "")
endfunction()

tnx_add_library(tnx_fixed_static STATIC Static)
target_link_libraries(tnx_fixed_static INTERFACE ${tnx_system_libraries})
if(tnx_rust_target MATCHES "msvc$")
    # tnx_fixed.lib is the import library.
    set_target_properties(tnx_fixed_static PROPERTIES OUTPUT_NAME tnx_fixed_static)
endif()

set(whole_archive "$<TARGET_FILE:tnx_fixed_static>")
file(CONFIGURE OUTPUT exports.txt CONTENT "${export_lines}\n")
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND NOT EMSCRIPTEN)
    # Seal it: link cargo's objects into one in which only the header's functions are global. Then it
    # cannot clash with another Rust library, or lend the engine Rust's own copies of libm.
    list(JOIN exports "\n-u " undefined_lines)
    file(CONFIGURE OUTPUT undefined.txt CONTENT "-u ${undefined_lines}\n")
    set(emulation "")
    if(tnx_rust_target MATCHES "^i686")
        set(emulation -m elf_i386)
    endif()
    add_custom_command(TARGET tnx_fixed_static POST_BUILD
        COMMAND "${CMAKE_LINKER}" ${emulation} -r --gc-sections @undefined.txt -o tnx_fixed_$<CONFIG>.o "${tnx_rust_archive}"
        COMMAND "${CMAKE_OBJCOPY}" --keep-global-symbols=exports.txt --strip-debug
            --redefine-sym DW.ref.rust_eh_personality=DW.ref.tnx_eh_personality
            -R .llvmbc -R .llvmcmd tnx_fixed_$<CONFIG>.o
        COMMAND "${CMAKE_COMMAND}" -E rm "${whole_archive}"
        COMMAND "${CMAKE_AR}" rcs "${whole_archive}" tnx_fixed_$<CONFIG>.o
        VERBATIM)
elseif(MINGW)
    # The one symbol that every Rust library defines.
    add_custom_command(TARGET tnx_fixed_static POST_BUILD
        COMMAND "${CMAKE_OBJCOPY}" --redefine-sym rust_eh_personality=tnx_eh_personality
            "${tnx_rust_archive}" "${whole_archive}"
        VERBATIM)
else()
    add_custom_command(TARGET tnx_fixed_static POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -E copy "${tnx_rust_archive}" "${whole_archive}" VERBATIM)
endif()

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT has_shared_libraries)
    set(tnx_shared_target "")
    return()
endif()

set(tnx_shared_target tnx_fixed_shared)
tnx_add_library(tnx_fixed_shared SHARED Shared)
target_link_libraries(tnx_fixed_shared PRIVATE "${tnx_rust_archive}" ${tnx_system_libraries})
# Before 1.0, a minor version may break the ABI.
set_target_properties(tnx_fixed_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} MACOSX_RPATH ON)
if(WIN32)
    file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${export_lines}\n")
    target_sources(tnx_fixed_shared PRIVATE "${PROJECT_BINARY_DIR}/exports.def")
    if(MINGW)
        # Otherwise the DLL needs the compiler's own DLL, which players do not have.
        target_link_options(tnx_fixed_shared PRIVATE -static-libgcc)
    endif()
elseif(APPLE)
    target_link_options(tnx_fixed_shared PRIVATE "LINKER:-u,_tnx_version,-exported_symbol,_tnx_*,-dead_strip")
else()
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: ${exports}; local: *; };\n")
    target_link_options(tnx_fixed_shared PRIVATE
        "LINKER:-u,tnx_version,--gc-sections,--as-needed,-Bsymbolic,--strip-debug"
        "LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map")
endif()
