target_link_libraries(hosting_tests PRIVATE openiw3_server GTest::gmock)
target_compile_definitions(hosting_tests PRIVATE OPENIW3_HOSTING_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
    OPENIW3_PACKAGING="${PROJECT_SOURCE_DIR}/packaging")
add_dependencies(hosting_tests openiw3-server openiw3-master openiw3-tool base_pack)
