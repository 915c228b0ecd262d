find_package(SDL2 REQUIRED)
pkg_check_modules(libcurl REQUIRED IMPORTED_TARGET libcurl)
openiw3_module(client USES doctor mapc server scene menu ui input PRIVATE SDL2::SDL2 PkgConfig::libcurl nlohmann_json::nlohmann_json)
