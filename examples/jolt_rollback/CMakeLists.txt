cmake_minimum_required(VERSION 3.21)
project(jolt_rollback CXX)

# tnx-fixed comes first, so that this can make Jolt deterministic.
set(TNX_ENABLE_ROLLBACK ON)
find_package(TnxFixed 0.2 REQUIRED)

set(JOLT_SOURCE_DIR "" CACHE PATH "A checkout of Jolt Physics; empty to use an installed Jolt")
if(JOLT_SOURCE_DIR)
    # Only to shorten the build.
    foreach(unneeded INTERPROCEDURAL_OPTIMIZATION GENERATE_DEBUG_SYMBOLS ENABLE_ALL_WARNINGS
            DEBUG_RENDERER_IN_DEBUG_AND_RELEASE PROFILER_IN_DEBUG_AND_RELEASE ENABLE_OBJECT_STREAM
            JPH_USE_DX12 JPH_USE_VK JPH_USE_MTL JPH_USE_CPU_COMPUTE)
        set(${unneeded} OFF CACHE BOOL "")
    endforeach()
    add_subdirectory("${JOLT_SOURCE_DIR}/Build" jolt EXCLUDE_FROM_ALL)
    set(jolt Jolt)
else()
    find_package(Jolt REQUIRED)
    set(jolt Jolt::Jolt)
endif()

find_package(Threads REQUIRED)
add_library(physics INTERFACE)
target_include_directories(physics INTERFACE .)
target_include_directories(physics SYSTEM INTERFACE $<TARGET_PROPERTY:${jolt},INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(physics INTERFACE TnxFixed::TnxFixed ${jolt} Threads::Threads)

add_executable(jolt_rollback main.cpp)
target_link_libraries(jolt_rollback PRIVATE physics)
