cmake_minimum_required(VERSION 3.21)
project(rts CXX)

find_package(TnxFixed 0.2 REQUIRED)

add_executable(rts main.cpp)
target_link_libraries(rts PRIVATE TnxFixed::TnxFixed)
