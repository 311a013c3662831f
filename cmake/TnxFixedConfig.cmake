# Defines TnxFixed::TnxFixed, TnxFixed::Static and TnxFixed::Shared.

cmake_policy(VERSION 3.21...3.31)

if(TARGET TnxFixed::TnxFixed)
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/TnxFixedTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/TnxFixedUsage.cmake")

# The archive holds no C++, so a C project must not be made to link as C++.
get_target_property(tnx_fixed_configurations TnxFixed::Static IMPORTED_CONFIGURATIONS)
foreach(tnx_fixed_configuration IN LISTS tnx_fixed_configurations)
    set_property(TARGET TnxFixed::Static PROPERTY IMPORTED_LINK_INTERFACE_LANGUAGES_${tnx_fixed_configuration})
endforeach()
unset(tnx_fixed_configurations)

if(TARGET TnxFixed::Shared)
    tnx_fixed_set_usage(TnxFixed::Static TnxFixed::Shared)
else()
    tnx_fixed_set_usage(TnxFixed::Static)
endif()
