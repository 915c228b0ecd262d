pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(ZLIB REQUIRED)
openiw3_module(formats USES assets PRIVATE PkgConfig::deflate PkgConfig::zip ZLIB::ZLIB)
