target_compile_definitions(pack_tests PRIVATE OPENIW3_CONTENT="${PROJECT_SOURCE_DIR}/content")
add_dependencies(pack_tests base_pack)
