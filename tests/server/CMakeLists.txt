target_compile_definitions(server_tests PRIVATE OPENIW3_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
add_dependencies(server_tests base_pack)
