set(TWENTYFOUR_GTEST_SOURCE "" CACHE PATH
  "GoogleTest's source, where the installed one was built for another standard library")
if(TWENTYFOUR_GTEST_SOURCE)
  add_subdirectory(${TWENTYFOUR_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

file(GLOB core_tests CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${core_tests})
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(core_tests PRIVATE twentyfour::twentyfour GTest::gtest_main)
# The library does the heavy work, so optimising the tests themselves only slows the build.
target_compile_options(core_tests PRIVATE -O0)
# Lint has to read the headers themselves.
if(TWENTYFOUR_UNITY)
  target_precompile_headers(core_tests PRIVATE
    <algorithm> <chrono> <map> <random> <thread> <variant> <gtest/gtest.h>)
endif()
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

if(TWENTYFOUR_BUILD_CLI)
  find_program(PYTEST NAMES pytest pytest-3 REQUIRED)
  set(pytest ${PYTEST} --quiet -p no:cacheprovider)
  set(environment TWENTYFOUR=$<TARGET_FILE:twentyfour_cli> TWENTYFOUR_BUILD=${PROJECT_BINARY_DIR})
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    list(APPEND environment TWENTYFOUR_SANITIZED=1)
  elseif(TWENTYFOUR_INSTALL)
    add_test(NAME install COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR}/install)
    set_tests_properties(install PROPERTIES ENVIRONMENT "${environment};CXX=${CMAKE_CXX_COMPILER}")
  endif()

  # A test for each file, so that they run side by side.
  file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
  foreach(file IN LISTS cli_tests)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "command_line.\\1" name ${file})
    add_test(NAME ${name} COMMAND ${pytest} ${file})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
  endforeach()
endif()
