cmake_minimum_required(VERSION 3.21)
project(tanks CXX)

find_package(TnxFixed REQUIRED)

add_executable(tanks tanks.cpp)
target_link_libraries(tanks PRIVATE TnxFixed::TnxFixed)
