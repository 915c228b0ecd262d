add_dependencies(client_tests base_pack)
target_compile_definitions(client_tests PRIVATE OPENIW3_CLIENT_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(client_tests PRIVATE GTest::gmock)
