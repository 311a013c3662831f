# Jolt before tnx-fixed, which is too late for TNX_ENABLE_ROLLBACK to change it.
cmake_minimum_required(VERSION 3.21)
project(game CXX)

add_subdirectory("${JOLT_SOURCE_DIR}/Build" jolt)
find_package(TnxFixed REQUIRED)
