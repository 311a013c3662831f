# The conformance suite from C and from C++, each on the static and the shared library. It needs no
# test framework, so that it cross-compiles anywhere. TEST_LAUNCHER, if set, runs the programs.
cmake_minimum_required(VERSION 3.21)
project(tnx_fixed_conformance C CXX)

include(../Common.cmake)
find_package(TnxFixed REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_custom_command(OUTPUT calls.inc
    COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/generate_calls.py" "${repository}" calls.inc
    DEPENDS generate_calls.py "${repository}/include/tnx/tnx_fixed.h" "${repository}/tests/data/vectors.txt")

add_library(suite OBJECT suite.c)
add_library(from_c OBJECT from_c.c calls.inc)
add_library(from_cpp OBJECT from_cpp.cpp)
set_target_properties(suite from_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
foreach(part suite from_c from_cpp)
    target_link_libraries(${part} PRIVATE TnxFixed::Static)
    target_include_directories(${part} PRIVATE "${PROJECT_BINARY_DIR}")
    target_compile_options(${part} PRIVATE ${strict_warnings})
endforeach()

foreach(language c cpp)
    foreach(kind Static Shared)
        set(name conformance_${language}_${kind})
        add_executable(${name} $<TARGET_OBJECTS:suite> $<TARGET_OBJECTS:from_${language}>)
        target_link_libraries(${name} PRIVATE TnxFixed::${kind})
        add_test(NAME ${name} COMMAND ${TEST_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${name}>
            "${repository}/tests/data" "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
    endforeach()
endforeach()
