# The gameplay maths, and the example that uses it.
add_unit_test(gameplay_maths FLOAT LIBRARIES TnxFixed::TnxFixed OPTIONS -O0
    SOURCES geometry_test.cpp approach_test.cpp approach_fields_test.cpp everyday_test.cpp)

find_path(EIGEN_DIR Eigen/Core PATH_SUFFIXES eigen3)
if(EIGEN_DIR)
    add_unit_test(eigen FLOAT LIBRARIES TnxFixed::TnxFixed OPTIONS -O0 SOURCES eigen_test.cpp)
    target_include_directories(eigen SYSTEM PRIVATE "${EIGEN_DIR}")
    target_include_directories(eigen_float SYSTEM PRIVATE "${EIGEN_DIR}")
elseif(DEFINED ENV{CI})
    message(FATAL_ERROR "Eigen is missing, and CI must run its tests")
else()
    message(WARNING "Eigen is missing, so its tests are left out")
endif()

function(add_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE TnxFixed::TnxFixed)
    target_compile_options(${name} PRIVATE ${strict_warnings} ${ARGN})
endfunction()

add_program(room_walk room_walk.cpp -O0)
read_pinned(hash move_and_slide)
add_test(NAME room_walk COMMAND room_walk)
set_tests_properties(room_walk PROPERTIES PASS_REGULAR_EXPRESSION "never left the room, hash ${hash}")

set(example "${repository}/examples/move_and_slide")
add_subdirectory("${example}" move_and_slide)
target_compile_options(move_and_slide PRIVATE ${strict_warnings})
read_pinned(hash third_person)
add_test(NAME third_person COMMAND move_and_slide)
set_tests_properties(third_person PROPERTIES PASS_REGULAR_EXPRESSION "stayed clear, hash ${hash}")

add_program(move_and_slide_float "${example}/main.cpp" -O0 -UTNX_DETERMINISM)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME third_person_modes_agree COMMAND Python3::Interpreter "${CMAKE_CURRENT_LIST_DIR}/modes_agree.py"
    $<TARGET_FILE:move_and_slide> $<TARGET_FILE:move_and_slide_float>)
