cmake_minimum_required(VERSION 3.21)
project(game C)

find_package(TnxFixed REQUIRED)

add_executable(game main.c)
target_link_libraries(game PRIVATE TnxFixed::Static)
