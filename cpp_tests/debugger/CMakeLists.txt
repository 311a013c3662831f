# The installed pretty-printers and the saturation breakpoint, in real gdb.
find_test_tool(GDB gdb)
cmake_path(SET printers NORMALIZE "${TnxFixed_DIR}/../../../share/tnx-fixed/tnx_fixed_gdb.py")

foreach(kind Static Shared)
    add_executable(debugged_${kind} debugged.cpp)
    target_link_libraries(debugged_${kind} PRIVATE TnxFixed::${kind})
    target_compile_options(debugged_${kind} PRIVATE -g -O0)
    add_test(NAME gdb_${kind} COMMAND "${GDB}" -nx -batch -ex "source ${printers}" -ex "set breakpoint pending on"
        -ex "break tnx_on_saturation" -ex run -ex backtrace -ex "frame function main" -ex "info locals"
        -ex continue -ex backtrace $<TARGET_FILE:debugged_${kind}>)
    string(JOIN ".*" expected "#0 [^\n]*tnx_on_saturation" "Overflow \\(x=1000\\)"
        "gravity = 9.81\n" "lowest = -214748.3648\n" "unit = 0.707107\n" "wide = -2.00002\n"
        "fine = 0.0000833333\n" "doubled = 0.123456789012\n" "heading = 270 deg\n"
        "floating = 0.1\n" "share = 1 . dt\n" "kept = 1 . -1 . dt\n" "next = 10.06\n" "move = .3 . dt, -4 . dt.\n"
        "position = \\(1, -2.5, 0\\)\n" "field = {1000, 0.0001}\n"
        "#0 [^\n]*tnx_on_saturation" "OverflowInAField")
    set_tests_properties(gdb_${kind} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
    if(NOT GDB)
        set_tests_properties(gdb_${kind} PROPERTIES DISABLED ON)
    endif()
endforeach()
