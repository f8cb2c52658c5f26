file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(twentyfour STATIC ${sources})
add_library(twentyfour::twentyfour ALIAS twentyfour)

target_compile_features(twentyfour PUBLIC cxx_std_20)
target_include_directories(twentyfour
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(twentyfour PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

twentyfour_precompile_headers(twentyfour)

# Many Intel processors decode a loop slowly when one of its jumps crosses a 32-byte boundary.
include(CheckCXXCompilerFlag)
set(align_jumps -Wa,-mbranches-within-32B-boundaries)
check_cxx_compiler_flag(${align_jumps} TWENTYFOUR_CAN_ALIGN_JUMPS)
if(TWENTYFOUR_CAN_ALIGN_JUMPS AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(twentyfour PRIVATE ${align_jumps})
endif()

# MinGW keeps AVX2 vectors on a stack that is aligned for only half of one.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(twentyfour PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

# Arm would otherwise fuse a multiplication and an addition, and round a rating differently.
target_compile_options(twentyfour PRIVATE -ffp-contract=off)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(twentyfour PRIVATE Threads::Threads)
endif()
