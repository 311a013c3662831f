cmake_minimum_required(VERSION 3.21)
project(move_and_slide CXX)

find_package(TnxFixed 0.2 REQUIRED)

add_executable(move_and_slide main.cpp)
target_link_libraries(move_and_slide PRIVATE TnxFixed::TnxFixed)
