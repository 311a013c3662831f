# The bridge on real Jolt: the example, the tests and the benchmark, over one build of Jolt.
cmake_minimum_required(VERSION 3.21)
project(tnx_fixed_jolt_tests CXX)

include(../Common.cmake)
add_subdirectory(../../examples/jolt_rollback example)

add_test(NAME jolt_rollback COMMAND jolt_rollback)
if(PINNED_HASH)
    read_pinned(hash ${PINNED_HASH})
    set_tests_properties(jolt_rollback PROPERTIES PASS_REGULAR_EXPRESSION "4 workers +${hash}\nThe replay")
endif()

if(GOOGLETEST_DIR)
    add_unit_test(bridge FLOAT SOURCES bridge_test.cpp LIBRARIES physics)
    include(../Docs.cmake)
    compile_examples_in(physics "${repository}/docs/jolt.md")
endif()

add_executable(jolt_bench EXCLUDE_FROM_ALL ../../bench/jolt.cpp)
target_link_libraries(jolt_bench PRIVATE physics)
