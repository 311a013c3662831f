cmake_minimum_required(VERSION 3.21)
project(desync CXX)

find_package(TnxFixed 0.2 REQUIRED)

add_executable(desync main.cpp)
target_link_libraries(desync PRIVATE TnxFixed::TnxFixed)
