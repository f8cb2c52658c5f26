find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB core_tests CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${core_tests})
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(core_tests PRIVATE twentyfour::twentyfour GTest::gtest_main)
# The library does the heavy work, so optimising the tests themselves only slows the build.
target_compile_options(core_tests PRIVATE -O0)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)
