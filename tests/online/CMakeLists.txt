target_link_libraries(online_tests PRIVATE openiw3_client GTest::gmock)
target_sources(online_tests PRIVATE ../mapc/sources.cpp)
add_dependencies(online_tests base_pack)
