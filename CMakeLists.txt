cmake_minimum_required(VERSION 3.21...3.31)

file(STRINGS Cargo.toml tnx_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" tnx_version "${tnx_version}")
project(TnxFixed VERSION ${tnx_version} DESCRIPTION "Deterministic fixed-point maths" LANGUAGES NONE)

# Nothing of ours is compiled, but CMake needs a language to link with. Take the parent's, since a
# toolchain file may name a compiler for only one.
if(CMAKE_C_COMPILER_LOADED AND NOT CMAKE_CXX_COMPILER_LOADED)
    set(tnx_language C)
else()
    set(tnx_language CXX)
    enable_language(CXX)
endif()

option(TNX_INSTALL "Install tnx-fixed with this project" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
include(cmake/Cargo.cmake)
include(cmake/Libraries.cmake)
include(cmake/TnxFixedUsage.cmake)
tnx_fixed_set_usage(tnx_fixed_static ${tnx_shared_target})

if(TNX_INSTALL)
    include(cmake/Install.cmake)
endif()
