cmake_minimum_required(VERSION 3.21)
project(swarm CXX)

find_package(TnxFixed 0.2 REQUIRED)

add_executable(swarm main.cpp)
target_link_libraries(swarm PRIVATE TnxFixed::TnxFixed)
