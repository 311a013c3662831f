# What depends on the consumer's own configuration. The installed package runs this too, so one
# install serves both modes.

option(TNX_DETERMINISM "Make SimFloat fixed-point" ON)
option(TNX_ENABLE_ROLLBACK "Force TNX_DETERMINISM, and Jolt's cross-platform determinism" OFF)
option(TNX_AUDIT "List the lines that lose precision or leave the range" OFF)
option(TNX_GC_SECTIONS "Have the linker drop the parts of the static library that a program never calls" ON)

function(tnx_fixed_require_deterministic_jolt)
    foreach(jolt Jolt Jolt::Jolt)
        if(TARGET ${jolt})
            get_target_property(definitions ${jolt} INTERFACE_COMPILE_DEFINITIONS)
            get_target_property(prebuilt ${jolt} IMPORTED)
            if(definitions MATCHES JPH_CROSS_PLATFORM_DETERMINISTIC)
                return()
            elseif(prebuilt)
                message(FATAL_ERROR "TNX_ENABLE_ROLLBACK needs a deterministic Jolt, and the installed one is not: rebuild it with -DCROSS_PLATFORM_DETERMINISTIC=ON.")
            endif()
            message(FATAL_ERROR "It is too late for TNX_ENABLE_ROLLBACK to make Jolt deterministic: add tnx-fixed before Jolt, or set CROSS_PLATFORM_DETERMINISTIC to ON before adding Jolt.")
        endif()
    endforeach()
endfunction()

# Takes the static library's target, then the shared one's if there is one.
function(tnx_fixed_set_usage static)
    if(TNX_ENABLE_ROLLBACK)
        set(TNX_DETERMINISM ON)
        set(TNX_DETERMINISM ON PARENT_SCOPE)
        tnx_fixed_require_deterministic_jolt()
        set(CROSS_PLATFORM_DETERMINISTIC ON CACHE BOOL "Turned on by TNX_ENABLE_ROLLBACK" FORCE)
        # A Jolt that comes later may be prebuilt, or have the option shadowed by a variable.
        cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL tnx_fixed_require_deterministic_jolt)
    endif()

    # BUILD_INTERFACE keeps these out of the installed targets.
    foreach(target ${ARGV})
        if(CMAKE_CXX_COMPILER_LOADED)
            target_compile_features(${target} INTERFACE $<BUILD_INTERFACE:cxx_std_20>)
        endif()
        if(TNX_AUDIT)
            target_compile_definitions(${target} INTERFACE $<BUILD_INTERFACE:TNX_AUDIT=1>)
        endif()
        if(TNX_DETERMINISM)
            target_compile_definitions(${target} INTERFACE $<BUILD_INTERFACE:TNX_DETERMINISM=1>)
            # Fused multiply-adds in the engine's own float code, Jolt's inline functions among it,
            # round differently from one CPU to the next.
            if(MSVC)
                set(no_contraction /fp:precise $<$<COMPILE_LANG_AND_ID:CXX,Clang>:/clang:-ffp-contract=off>)
            else()
                set(no_contraction -ffp-contract=off)
            endif()
            target_compile_options(${target} INTERFACE "$<BUILD_INTERFACE:$<$<COMPILE_LANGUAGE:C,CXX>:${no_contraction}>>")
        endif()
    endforeach()

    if(TNX_GC_SECTIONS AND APPLE)
        target_link_options(${static} INTERFACE $<BUILD_INTERFACE:LINKER:-dead_strip>)
    elseif(TNX_GC_SECTIONS AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
        target_link_options(${static} INTERFACE $<BUILD_INTERFACE:LINKER:--gc-sections>)
    endif()

    if(BUILD_SHARED_LIBS AND ARGC GREATER 1)
        add_library(TnxFixed::TnxFixed ALIAS ${ARGV1})
    else()
        add_library(TnxFixed::TnxFixed ALIAS ${static})
    endif()
endfunction()
