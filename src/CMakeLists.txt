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

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(twentyfour PRIVATE Threads::Threads)
endif()
