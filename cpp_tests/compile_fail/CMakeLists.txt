# Programs that must not compile, link or load, and what the error must say.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(suite Refusals Verdicts ModeGuard)
    add_test(NAME ${suite} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_compiling.py" ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endforeach()
