cmake_minimum_required(VERSION 3.21)
project(game CXX)

add_subdirectory("${TNX_SOURCE_DIR}" tnx-fixed)

add_executable(game ../game.cpp ../fall.cpp)
target_link_libraries(game PRIVATE TnxFixed::TnxFixed)
