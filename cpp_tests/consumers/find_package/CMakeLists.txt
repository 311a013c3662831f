cmake_minimum_required(VERSION 3.21)
project(game CXX)

find_package(TnxFixed 0.1 REQUIRED)

add_executable(game ../game.cpp ../fall.cpp)
target_link_libraries(game PRIVATE TnxFixed::TnxFixed)
