find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module
  ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# The project's warnings are not for nanobind's own sources.
get_directory_property(warnings COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
# nanobind counts on Python.h for this header, which the stable ABI leaves out.
add_compile_options("SHELL:-include cstdio")

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
# A wheel for Python 3.12 serves every later one too.
nanobind_add_module(_core STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
twentyfour_compile_by_folder(_core)
target_compile_options(_core PRIVATE ${warnings})
target_link_libraries(_core PRIVATE twentyfour::twentyfour)
install(TARGETS _core LIBRARY DESTINATION twentyfour COMPONENT python EXCLUDE_FROM_ALL)

# Outside a wheel, build/python is a package that can be imported, with links to the sources.
if(NOT SKBUILD)
  set(package ${CMAKE_CURRENT_BINARY_DIR}/twentyfour)
  set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
  file(MAKE_DIRECTORY ${package})
  file(CREATE_LINK ${PROJECT_BINARY_DIR}/twentyfour ${package}/twentyfour SYMBOLIC)
  file(GLOB modules CONFIGURE_DEPENDS twentyfour/*.py*)
  foreach(module IN LISTS modules)
    cmake_path(GET module FILENAME name)
    file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC)
  endforeach()
endif()
