# pip puts the program itself on the PATH, so that no interpreter starts before it. The package has
# a copy for `python -m twentyfour`, since nothing tells it where every installer puts scripts.
set(folders ${SKBUILD_SCRIPTS_DIR} twentyfour)

if(TARGET twentyfour_cli)
  # libcsv may be in a folder that the loader does not search.
  set_target_properties(twentyfour_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  foreach(folder IN LISTS folders)
    install(TARGETS twentyfour_cli DESTINATION ${folder} COMPONENT python)
  endforeach()
  return()
endif()

# pip hides what a build prints, so a script stands in for the program and says what is missing.
set(remedy "Leave TWENTYFOUR_BUILD_CLI on")
if(missing_libraries)
  set(remedy "Get ${missing_libraries}")
endif()
file(CONFIGURE OUTPUT stand-in/twentyfour CONTENT [[#!/bin/sh
echo "twentyfour: the Python package was built without the command. @remedy@," \
  "then run pip install again with --force-reinstall --no-cache-dir" >&2
exit 2
]] @ONLY)
foreach(folder IN LISTS folders)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/stand-in/twentyfour DESTINATION ${folder} COMPONENT python)
endforeach()
