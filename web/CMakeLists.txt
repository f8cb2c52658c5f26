# The library and its bridge as WebAssembly. scripts/web configures this with emcmake.
cmake_minimum_required(VERSION 3.25)
project(twentyfour_web LANGUAGES CXX)

add_compile_options(-Os -DNDEBUG -fwasm-exceptions -Wall -Wextra -Wshadow -Wconversion)
add_subdirectory(.. library)
set_target_properties(twentyfour PROPERTIES POSITION_INDEPENDENT_CODE OFF)

add_executable(core bridge/bridge.cpp bridge/values.cpp)
target_link_libraries(core PRIVATE twentyfour::twentyfour embind)
target_link_options(core PRIVATE
  -Os -fwasm-exceptions -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=worker -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sFILESYSTEM=0
  # The page's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  # Saves building graphics and sound libraries on the first run.
  -sAUTO_NATIVE_LIBRARIES=0)
