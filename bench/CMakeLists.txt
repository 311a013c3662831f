# The harness, and the modules of contenders for one compiler. scripts/bench.py builds it with two.
cmake_minimum_required(VERSION 3.21)
project(tnx_fixed_bench CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(TnxFixed REQUIRED)
find_package(benchmark REQUIRED)
find_library(FIXMATH libfixmath REQUIRED)
find_library(SLEEF sleef REQUIRED)

set(compiler gcc)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    set(compiler clang)
endif()

# Each module keeps its copy of the library to itself.
file(CONFIGURE OUTPUT module.map CONTENT "{ global: contenders; use_backend; local: *; };")

function(add_module name library)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE TnxFixed::${library} ${FIXMATH} ${SLEEF})
    target_link_options(${name} PRIVATE "LINKER:--version-script=${PROJECT_BINARY_DIR}/module.map")
    target_compile_options(${name} PRIVATE -O3 -fno-math-errno -fvisibility=hidden)
    set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}-${compiler} LIBRARY_OUTPUT_DIRECTORY modules)
endfunction()

add_module(peers Static contenders/peers.cpp)
target_compile_options(peers PRIVATE -mavx2)
add_module(baseline Static contenders/peers.cpp)
add_module(static Static contenders/library.cpp contenders/backend.cpp)
add_module(proxy Static contenders/proxy.cpp contenders/backend.cpp)
add_module(float Static contenders/proxy.cpp)
target_compile_options(float PRIVATE -UTNX_DETERMINISM -DTNX_ALLOW_MIXED_MODES -mavx2)

add_module(updates Static updates/library.cpp contenders/backend.cpp)
add_module(float_updates Static updates/library.cpp)
target_compile_options(float_updates PRIVATE -UTNX_DETERMINISM -DTNX_ALLOW_MIXED_MODES -mavx2)
add_module(loops Static updates/scalar_peers.cpp)
target_compile_options(loops PRIVATE -mavx2)
add_module(avx2 Static updates/vector_peers.cpp)
target_compile_options(avx2 PRIVATE -mavx2)
add_module(avx512 Static updates/vector_peers.cpp)
target_compile_options(avx512 PRIVATE -mavx512f -mavx512dq)

if(compiler STREQUAL gcc)
    add_module(shared Shared contenders/library.cpp contenders/backend.cpp)

    include(../cpp_tests/Exports.cmake)
    add_executable(harness harness/main.cpp)
    target_link_libraries(harness PRIVATE benchmark::benchmark ${CMAKE_DL_LIBS})
    target_include_directories(harness PRIVATE $<TARGET_PROPERTY:TnxFixed::Static,INTERFACE_INCLUDE_DIRECTORIES>)
    add_executable(survey survey.cpp)
    target_link_libraries(survey PRIVATE benchmark::benchmark TnxFixed::Static tnx_export_list)
endif()
