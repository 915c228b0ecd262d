target_sources(wine_tests PRIVATE ../launcher/mock_feed.cpp ../launcher/mock_release.cpp)
target_link_libraries(wine_tests PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb GTest::gmock sodium zip)
target_compile_definitions(wine_tests PRIVATE OPENIW3_VERSION="${PROJECT_VERSION}"
    OPENIW3_WINDOWS_BUILD="${PROJECT_SOURCE_DIR}/build-windows")
add_dependencies(wine_tests openiw3-server base_pack)
