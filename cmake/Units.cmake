# Keeps a cold build short. Most of a file's time goes on the standard headers and the templates
# that its neighbours use too, so each folder is compiled as one unit. Lint compiles each file alone.
option(TWENTYFOUR_UNITY "Compile each folder as one unit" ON)

# A unit costs two seconds however little is in it, so each of these folders joins a neighbour's.
set(twentyfour_unit_of_rules base)
set(twentyfour_unit_of_expression base)
set(twentyfour_unit_of_response check)
set(twentyfour_unit_of_tables engine)
set(twentyfour_unit_of_sets decks)
set(twentyfour_unit_of_hints review)
set(twentyfour_unit_of_game review)
set(twentyfour_unit_of_io formats)
set(twentyfour_unit_of_posix formats)

function(twentyfour_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TWENTYFOUR_UNITY} UNITY_BUILD_MODE GROUP)
  if(TWENTYFOUR_UNITY)
    # g++ takes a source that a unit includes for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    if(DEFINED twentyfour_unit_of_${name})
      set(name ${twentyfour_unit_of_${name}})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

# For code in which no benchmark spends its time.
function(twentyfour_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()
