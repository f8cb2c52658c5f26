# Finds what the program uses, and names in `missing_libraries` what this machine lacks.
find_package(CLI11 2 QUIET)
# Used as headers alone, so that the program loads no further library.
find_path(FMT_INCLUDE_DIR fmt/format.h)
find_path(CSV_INCLUDE_DIR csv.h)
find_library(CSV_LIBRARY csv)

set(missing_libraries)
if(NOT CLI11_FOUND)
  list(APPEND missing_libraries "CLI11 2 (libcli11-dev on Debian)")
endif()
if(NOT FMT_INCLUDE_DIR)
  list(APPEND missing_libraries "fmt (libfmt-dev on Debian)")
endif()
if(NOT CSV_INCLUDE_DIR OR NOT CSV_LIBRARY)
  list(APPEND missing_libraries "libcsv (libcsv-dev on Debian)")
endif()
list(JOIN missing_libraries ", " missing_libraries)
