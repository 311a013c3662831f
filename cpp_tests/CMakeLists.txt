# The C and C++ tests, against an installed library. `cargo test` configures, builds and runs them.
cmake_minimum_required(VERSION 3.21)
project(tnx_fixed_tests C CXX)

include(Common.cmake)
include(Exports.cmake)
find_package(TnxFixed REQUIRED)

# Without the tool its tests are left out, with a warning. With CI set, that is an error.
function(find_test_tool variable name)
    find_program(${variable} ${name})
    if(NOT ${variable} AND DEFINED ENV{CI})
        message(FATAL_ERROR "${name} is missing, and CI must run its tests")
    elseif(NOT ${variable})
        message(WARNING "${name} is missing, so its tests are left out")
    endif()
endfunction()

set(library TnxFixed::TnxFixed)
# Sanitized code is slow to compile, so most of it is built in fixed point alone.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    set(both_modes FLOAT)
endif()
add_unit_test(operators SOURCES unit/operators_test.cpp LIBRARIES ${library})
add_unit_test(operators_without_int128 SOURCES unit/operators_test.cpp LIBRARIES ${library} OPTIONS -DTNX_NO_INT128)
add_unit_test(gameplay FLOAT LIBRARIES ${library} SOURCES unit/sim_float_test.cpp unit/sim_vector_test.cpp
    unit/field_test.cpp unit/field_widths_test.cpp unit/world_test.cpp unit/lockstep_test.cpp
    unit/per_tick_test.cpp unit/step_test.cpp unit/wide_square_test.cpp
    unit/field_errors_test.cpp unit/field_lifetimes_test.cpp)
add_unit_test(ecs ${both_modes} LIBRARIES ${library} OPTIONS -O0
    SOURCES ecs/components_test.cpp ecs/integers_test.cpp ecs/vectors_test.cpp)
add_unit_test(fine ${both_modes} LIBRARIES ${library} OPTIONS -O0 SOURCES fine/sim_fine_test.cpp fine/recipes_test.cpp)
add_unit_test(hosts SOURCES unit/bad_calls_test.cpp unit/hostile_test.cpp
    LIBRARIES ${library} tnx_export_list)
add_unit_test(loading SOURCES unit/loading_test.cpp LIBRARIES ${CMAKE_DL_LIBS}
    OPTIONS "-DLIBRARY_PATH=\"$<TARGET_FILE:TnxFixed::Shared>\"" "-I${repository}/include")

add_subdirectory(audit)

if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    add_unit_test(corpus FLOAT LIBRARIES ${library} OPTIONS -O0
        SOURCES corpus/number_forms_test.cpp corpus/value_forms_test.cpp)
    add_unit_test(soak SOURCES unit/soak_test.cpp LIBRARIES ${library})
    add_unit_test(field_types FLOAT LIBRARIES ${library} OPTIONS -O0
        SOURCES field_types/arithmetic_test.cpp field_types/comparisons_test.cpp field_types/vectors_test.cpp)
    add_subdirectory(gameplay gameplay_maths)
    add_subdirectory(conformance)
    add_subdirectory(compile_fail)
    add_subdirectory(debugger)

    include(Docs.cmake)
    file(GLOB pages CONFIGURE_DEPENDS ../README.md ../docs/*.md)
    list(FILTER pages EXCLUDE REGEX "/jolt.md$")
    compile_examples_in(${library} ${pages})

    # Unlike the sanitizers, valgrind sees inside the Rust code.
    find_test_tool(VALGRIND valgrind)
    if(VALGRIND)
        set(memcheck "${VALGRIND}" --quiet --error-exitcode=1 --leak-check=full)
        add_test(NAME valgrind_hosts COMMAND ${memcheck} $<TARGET_FILE:hosts> --gtest_filter=BadCalls.*)
        add_test(NAME valgrind_gameplay COMMAND ${memcheck} $<TARGET_FILE:gameplay>)
        add_test(NAME valgrind_loading COMMAND ${memcheck} $<TARGET_FILE:loading>)
    endif()

    foreach(example desync rts)
        add_subdirectory(../examples/${example} ${example})
        target_compile_options(${example} PRIVATE ${strict_warnings})
    endforeach()
    add_test(NAME desync COMMAND desync)
    add_executable(rts_float ../examples/rts/main.cpp)
    target_link_libraries(rts_float PRIVATE ${library})
    target_compile_options(rts_float PRIVATE ${strict_warnings} -UTNX_DETERMINISM)
    read_pinned(hash rts)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME rts_in_both_modes COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/ecs/test_rts.py"
        $<TARGET_FILE:rts> $<TARGET_FILE:rts_float> ${hash})
    set_tests_properties(desync PROPERTIES PASS_REGULAR_EXPRESSION
        "tick 300: vel_x\\[7777\\]: ours [-0-9.]+, theirs [-0-9.]+; 1 differs in all")
endif()
