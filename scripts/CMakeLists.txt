# What fit_difficulty.py reads its features from. It is built with the tests, so it cannot go stale.
add_executable(difficulty_features difficulty_features.cpp)
target_include_directories(difficulty_features PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(difficulty_features PRIVATE twentyfour::twentyfour)
