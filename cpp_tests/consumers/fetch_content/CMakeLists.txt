cmake_minimum_required(VERSION 3.21)
project(game CXX)

include(FetchContent)
FetchContent_Declare(TnxFixed GIT_REPOSITORY "${TNX_GIT_URL}" GIT_TAG main)
FetchContent_MakeAvailable(TnxFixed)

add_executable(game ../game.cpp ../fall.cpp)
target_link_libraries(game PRIVATE TnxFixed::TnxFixed)
