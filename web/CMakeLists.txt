# The library and its bridge as WebAssembly. scripts/web configures this with emcmake.
cmake_minimum_required(VERSION 3.25)
project(twentyfour_web LANGUAGES CXX)

add_compile_options(-Os -DNDEBUG -fwasm-exceptions -Wall -Wextra -Wshadow -Wconversion)
add_subdirectory(.. library)

add_executable(core
  bridge/play.cpp bridge/request.cpp bridge/solve.cpp bridge/values.cpp bridge/worksheet.cpp)
# Most of the time goes on embind's headers, which are then read once.
set_target_properties(core PROPERTIES UNITY_BUILD ON)
target_link_libraries(core PRIVATE twentyfour::twentyfour embind)
target_link_options(core PRIVATE
  -Os -fwasm-exceptions -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=worker -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sFILESYSTEM=0
  # The page holds the WebAssembly itself, and has no address to look for it at.
  -sUSE_ES6_IMPORT_META=0 -sINCOMING_MODULE_JS_API=wasmBinary
  # The page's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  # Saves building graphics and sound libraries on the first run.
  -sAUTO_NATIVE_LIBRARIES=0)
