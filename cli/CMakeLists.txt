# Every call to the system is under io/posix or io/windows.
set(system posix)
if(WIN32)
  set(system windows)
endif()
file(GLOB format_sources CONFIGURE_DEPENDS formats/*.cpp io/*.cpp io/${system}/*.cpp)
add_library(twentyfour_formats STATIC ${format_sources})
target_include_directories(twentyfour_formats PUBLIC . ${CSV_INCLUDE_DIR})
target_link_libraries(twentyfour_formats
  PUBLIC twentyfour::twentyfour
  PRIVATE ${CSV_LIBRARY})

file(GLOB command_sources CONFIGURE_DEPENDS commands/*.cpp)
add_library(twentyfour_commands STATIC
  ${command_sources} command.cpp command_line.cpp help.cpp rows.cpp settings.cpp)
target_link_libraries(twentyfour_commands PUBLIC twentyfour_formats PRIVATE CLI11::CLI11)
target_include_directories(twentyfour_commands SYSTEM PRIVATE ${FMT_INCLUDE_DIR})
target_compile_definitions(twentyfour_commands
  PUBLIC TWENTYFOUR_VERSION="${PROJECT_VERSION}" PRIVATE FMT_HEADER_ONLY)

twentyfour_compile_by_folder(twentyfour_formats)
twentyfour_compile_by_folder(twentyfour_commands)
twentyfour_optimise_lightly(twentyfour_commands)
# CLI11 is slow to optimise, and reads only a few words.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

# The linker keeps the first copy of each inline function, so the best optimised objects go first.
add_executable(twentyfour_cli main.cpp
  $<TARGET_OBJECTS:twentyfour_formats> $<TARGET_OBJECTS:twentyfour>)
target_link_libraries(twentyfour_cli PRIVATE twentyfour_commands)
set_target_properties(twentyfour_cli PROPERTIES
  OUTPUT_NAME twentyfour
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  # One file that needs no DLL of MinGW's, with the stack that Linux gives.
  enable_language(RC)
  target_sources(twentyfour_cli PRIVATE io/windows/twentyfour.rc)
  target_link_options(twentyfour_cli PRIVATE -static LINKER:--stack,8388608)
endif()

# Loading the shared C++ library takes longer than solving most puzzles.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" TWENTYFOUR_STATIC_RUNTIME)
if(TWENTYFOUR_STATIC_RUNTIME AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(twentyfour_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()

# The man page and the completions are written from the commands' own descriptions.
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32 AND NOT SKBUILD)
  add_executable(twentyfour_manual manual.cpp)
  target_link_libraries(twentyfour_manual PRIVATE twentyfour_commands)
  target_compile_options(twentyfour_manual PRIVATE -O0)
  add_custom_command(OUTPUT twentyfour.1 twentyfour.bash twentyfour.zsh COMMAND twentyfour_manual
    DEPENDS twentyfour_manual)
  add_custom_target(twentyfour_manual_files DEPENDS twentyfour.1 twentyfour.bash twentyfour.zsh)
  add_dependencies(twentyfour_cli twentyfour_manual_files)
endif()
