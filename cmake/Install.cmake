# A relocatable install that needs no Rust to consume, and a CPack archive of it.

include(CMakePackageConfigHelpers)

set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/TnxFixed")
install(TARGETS tnx_fixed_static ${tnx_shared_target} EXPORT TnxFixedTargets)
install(EXPORT TnxFixedTargets NAMESPACE TnxFixed:: DESTINATION "${package_directory}")
install(DIRECTORY include/tnx TYPE INCLUDE)
install(FILES debuggers/tnx_fixed_gdb.py debuggers/tnx_fixed.natvis DESTINATION "${CMAKE_INSTALL_DATADIR}/tnx-fixed")

write_basic_package_version_file(TnxFixedConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/TnxFixedConfig.cmake cmake/TnxFixedUsage.cmake "${PROJECT_BINARY_DIR}/TnxFixedConfigVersion.cmake"
    DESTINATION "${package_directory}")

file(RELATIVE_PATH pc_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_prefix "${pc_prefix}")
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_LIBDIR BASE_DIRECTORY "\${prefix}" OUTPUT_VARIABLE pc_libdir)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_INCLUDEDIR BASE_DIRECTORY "\${prefix}" OUTPUT_VARIABLE pc_includedir)
list(JOIN tnx_system_libraries " " pc_system_libraries)
set(pc_mode "")
if(TNX_DETERMINISM)
    set(pc_mode "-DTNX_DETERMINISM=1 -ffp-contract=off")
endif()
configure_file(cmake/tnx_fixed.pc.in tnx_fixed.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/tnx_fixed.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME tnx-fixed-${PROJECT_VERSION}-${tnx_rust_target})
    include(CPack)
endif()
