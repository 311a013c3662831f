# The audit. The formulas run in both modes and at two levels of optimisation, on this build's compiler.
foreach(mode D U)
    set(options -DTNX_AUDIT -${mode}TNX_DETERMINISM)
    set(sources formulas_test.cpp)
    add_unit_test(audit_O2_${mode} SOURCES ${sources} LIBRARIES TnxFixed::TnxFixed OPTIONS ${options} -O2)
    if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
        list(APPEND sources findings_test.cpp harmless_test.cpp)
    endif()
    add_unit_test(audit_O0_${mode} SOURCES ${sources} LIBRARIES TnxFixed::TnxFixed OPTIONS ${options} -O0)
endforeach()

if(CMAKE_CXX_FLAGS MATCHES sanitize)
    return()
endif()

# The option of the installed package, and the report that a program prints as it ends.
add_test(NAME audit_option COMMAND "${CMAKE_CTEST_COMMAND}"
    --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/game" game --build-generator "${CMAKE_GENERATOR}"
    --build-options -DTNX_AUDIT=ON "-DTnxFixed_DIR=${TnxFixed_DIR}" --test-command tanks)
set_tests_properties(audit_option PROPERTIES PASS_REGULAR_EXPRESSION
    "tanks.cpp:19: operator . leaves the range.*tanks.cpp:39: operator .= loses.*tanks.cpp:24: operator / loses 10%")

foreach(example desync move_and_slide)
    add_executable(audited_${example} ../../examples/${example}/main.cpp)
    target_link_libraries(audited_${example} PRIVATE TnxFixed::TnxFixed)
    target_compile_options(audited_${example} PRIVATE -DTNX_AUDIT -O0)
    add_test(NAME audited_${example} COMMAND audited_${example})
    set_tests_properties(audited_${example} PROPERTIES FAIL_REGULAR_EXPRESSION "\\.(cpp|h):[0-9]+: ")
endforeach()

file(CONFIGURE OUTPUT audited.cpp CONTENT "#define TNX_AUDIT 1\n#include <tnx/Fixed32.h>\nint main() {}\n")
file(CONFIGURE OUTPUT plain.cpp CONTENT "#include <tnx/Fixed32.h>\n")
add_test(NAME audit_mixed_with_plain COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 "-I${repository}/include" audited.cpp plain.cpp)
set_tests_properties(audit_mixed_with_plain PROPERTIES PASS_REGULAR_EXPRESSION tnx_files_disagree_on_TNX_AUDIT)
