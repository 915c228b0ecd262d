target_compile_definitions(pack_tests PRIVATE OPENIW3_CONTENT="${PROJECT_SOURCE_DIR}/content")
target_link_libraries(pack_tests PRIVATE openiw3_nav)
add_dependencies(pack_tests base_pack)
