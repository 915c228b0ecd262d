pkg_check_modules(libcurl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(libsodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_package(ZLIB REQUIRED) # a static libzip needs it
openiw3_module(launcher USES install
    PRIVATE PkgConfig::libcurl PkgConfig::libsodium PkgConfig::libzip ZLIB::ZLIB nlohmann_json::nlohmann_json)
