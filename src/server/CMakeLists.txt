pkg_check_modules(libmicrohttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
openiw3_module(server USES bots learn net install PRIVATE nlohmann_json::nlohmann_json PkgConfig::libmicrohttpd)
target_compile_definitions(openiw3_server PRIVATE OPENIW3_VERSION="${PROJECT_VERSION}")
