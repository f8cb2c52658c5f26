include(CheckCXXCompilerFlag)

# Arm would otherwise fuse a multiplication and an addition, and round a rating differently.
add_compile_options(-ffp-contract=off)

# Many Intel processors decode a loop slowly when one of its jumps crosses a 32-byte boundary.
set(align_jumps -Wa,-mbranches-within-32B-boundaries)
check_cxx_compiler_flag(${align_jumps} TWENTYFOUR_CAN_ALIGN_JUMPS)
if(TWENTYFOUR_CAN_ALIGN_JUMPS AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(${align_jumps})
endif()

# MinGW keeps AVX2 vectors on a stack that is aligned for only half of one.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

file(GLOB_RECURSE hot_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE cold_sources CONFIGURE_DEPENDS
  check/working/*.cpp contest/*.cpp game/*.cpp hints/*.cpp research/*.cpp review/*.cpp)
list(REMOVE_ITEM hot_sources ${cold_sources})

add_library(twentyfour_cold OBJECT ${cold_sources})
twentyfour_optimise_lightly(twentyfour_cold)
# The validators that the library writes have a copy of this header's text.
file(READ contest/portable.hpp portable_text)
file(CONFIGURE OUTPUT portable_text.inc CONTENT [[R"source(@portable_text@)source"]] @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS contest/portable.hpp)
target_include_directories(twentyfour_cold PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_library(twentyfour STATIC ${hot_sources})
add_library(twentyfour::twentyfour ALIAS twentyfour)

foreach(target twentyfour twentyfour_cold)
  twentyfour_compile_by_folder(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endforeach()
target_sources(twentyfour PRIVATE $<TARGET_OBJECTS:twentyfour_cold>)

if(NOT EMSCRIPTEN)
  set_target_properties(twentyfour twentyfour_cold PROPERTIES POSITION_INDEPENDENT_CODE ON)
  find_package(Threads REQUIRED)
  target_link_libraries(twentyfour PRIVATE Threads::Threads)
endif()
