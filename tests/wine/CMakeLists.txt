target_link_libraries(wine_tests PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(wine_tests PRIVATE OPENIW3_WINDOWS_PROGRAMS="${PROJECT_SOURCE_DIR}/build-windows/bin")
add_dependencies(wine_tests openiw3-server base_pack)
