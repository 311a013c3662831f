# The bridge on real Jolt: the example, the tests and the benchmark, over one build of Jolt.
cmake_minimum_required(VERSION 3.21)
project(tnx_fixed_jolt_tests CXX)

include(../Common.cmake)
add_subdirectory(../../examples/jolt_rollback example)

add_test(NAME jolt_rollback COMMAND jolt_rollback)
add_executable(crates crates.cpp)
target_link_libraries(crates PRIVATE physics)

# Hashes differ between Jolt's versions and precisions. PINNED_AS starts their names in digests.txt.
if(PINNED_AS)
    read_pinned(hash ${PINNED_AS}_projectiles)
    set_tests_properties(jolt_rollback PROPERTIES PASS_REGULAR_EXPRESSION "4 workers +${hash}\nThe replay")

    add_test(NAME crates COMMAND crates)
    read_pinned(hash ${PINNED_AS}_rollback)
    set_tests_properties(crates PROPERTIES PASS_REGULAR_EXPRESSION "hash ${hash}")
endif()

if(GOOGLETEST_DIR)
    add_unit_test(bridge FLOAT LIBRARIES physics
        SOURCES bridge_test.cpp kinematic_test.cpp rollback_test.cpp replay_test.cpp)
    include(../Docs.cmake)
    compile_examples_in(physics "${repository}/docs/jolt.md")
endif()

add_executable(jolt_bench EXCLUDE_FROM_ALL ../../bench/jolt.cpp)
target_link_libraries(jolt_bench PRIVATE physics)
