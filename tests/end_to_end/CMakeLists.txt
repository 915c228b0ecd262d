target_link_libraries(end_to_end_tests PRIVATE openiw3_install nlohmann_json::nlohmann_json PkgConfig::stb GTest::gmock)
add_dependencies(end_to_end_tests openiw3 openiw3-server openiw3-master openiw3-tool base_pack lost_device)
target_compile_definitions(end_to_end_tests PRIVATE OPENIW3_TESTS="${PROJECT_SOURCE_DIR}/tests"
    OPENIW3_LOST_DEVICE="$<TARGET_FILE_DIR:lost_device>")
