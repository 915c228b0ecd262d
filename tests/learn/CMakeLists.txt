target_link_libraries(learn_tests PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(learn_tests openiw3-server openiw3-tool base_pack)
target_compile_definitions(learn_tests PRIVATE OPENIW3_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
