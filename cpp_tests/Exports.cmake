# The target `tnx_export_list` offers <exports.inc>: EXPORT(name) for each function in the C header.
cmake_path(SET header NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../include/tnx/tnx_fixed.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" exports REGEX "^[^/]*tnx_[a-z0-9_]+\\(")
string(REGEX MATCHALL "tnx_[a-z0-9_]+" exports "${exports}")
list(JOIN exports ")\nEXPORT(" export_lines)
file(CONFIGURE OUTPUT generated/exports.inc CONTENT "EXPORT(${export_lines})\n")

add_library(tnx_export_list INTERFACE)
target_include_directories(tnx_export_list INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/generated")
