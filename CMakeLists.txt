cmake_minimum_required(VERSION 3.25)
project(twentyfour VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Exact solver, grader and generator for 24, Countdown and other arithmetic puzzles")

# Another project that adds this one gets the library alone, which needs only a compiler.
option(TWENTYFOUR_BUILD_CLI "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(TWENTYFOUR_INSTALL "Add the rules that install and package it" ${PROJECT_IS_TOP_LEVEL})
option(TWENTYFOUR_BUILD_PYTHON "Build the Python module" OFF)
option(TWENTYFOUR_BUILD_TESTS "Build the tests" OFF)
option(TWENTYFOUR_BUILD_FUZZ "Build the fuzzers, or without libFuzzer tests of their seeds" OFF)
option(TWENTYFOUR_BUILD_BENCH "Build the benchmarks" OFF)

if(MSVC)
  message(FATAL_ERROR "twentyfour needs the 128-bit integers of g++ or clang: use MinGW or WSL")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
endif()

include(cmake/Units.cmake)

if(TWENTYFOUR_BUILD_TESTS)
  enable_testing()
endif()

add_subdirectory(src)

if(TWENTYFOUR_BUILD_CLI)
  include(cmake/ProgramLibraries.cmake)
  if(NOT missing_libraries)
    add_subdirectory(cli)
  elseif(NOT SKBUILD)
    message(FATAL_ERROR "The program needs ${missing_libraries}")
  endif()
endif()

if(TWENTYFOUR_BUILD_PYTHON)
  add_subdirectory(python)
endif()

if(SKBUILD)
  include(cmake/PipCommand.cmake)
endif()

if(TWENTYFOUR_INSTALL)
  include(cmake/Install.cmake)
endif()

if(TWENTYFOUR_BUILD_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(TWENTYFOUR_BUILD_BENCH)
  add_subdirectory(bench)
endif()

if(TWENTYFOUR_BUILD_TESTS)
  add_subdirectory(tests)
  add_subdirectory(scripts)
endif()
