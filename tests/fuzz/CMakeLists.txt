# Each NAME_fuzz.cpp is a libFuzzer program. The target run_NAME_fuzz runs it from the inputs in
# seeds/NAME, and keeps what it learns and any input that fails in the build directory. In a build
# without libFuzzer, it is a test that replays those seeds.
set(TWENTYFOUR_FUZZ_SECONDS 30 CACHE STRING "How long each fuzzer runs")

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=fuzzer")
  add_custom_target(fuzz)
  add_library(fuzz_driver OBJECT entry.cpp)
else()
  add_library(fuzz_driver OBJECT replay.cpp)
endif()
target_link_libraries(fuzz_driver PUBLIC twentyfour_commands)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM program)
  string(REPLACE _fuzz "" name ${program})
  set(seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  add_executable(${program} ${source})
  target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${program} PRIVATE fuzz_driver)
  if(NOT TARGET fuzz)
    add_test(NAME seeds.${name} COMMAND ${program} ${seeds})
    continue()
  endif()

  target_link_options(${program} PRIVATE -fsanitize=fuzzer)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  add_custom_target(run_${program}
    COMMAND ${program} corpus/${name} ${seeds} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
            -max_total_time=${TWENTYFOUR_FUZZ_SECONDS} -max_len=5000 -timeout=5
            -artifact_prefix=${name}- -verbosity=0 -print_funcs=0 -print_final_stats=1
    USES_TERMINAL)
  add_dependencies(fuzz run_${program})
endforeach()
