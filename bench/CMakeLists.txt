find_package(benchmark REQUIRED)

file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
add_executable(twentyfour_bench ${benchmarks})
target_include_directories(twentyfour_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(twentyfour_bench PRIVATE twentyfour::twentyfour benchmark::benchmark_main)
