target_link_libraries(install_tests PRIVATE openiw3_doctor openiw3_extract nlohmann_json::nlohmann_json PkgConfig::stb)
target_include_directories(install_tests PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(install_tests PRIVATE OPENIW3_SOURCE="${PROJECT_SOURCE_DIR}")
