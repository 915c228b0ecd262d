pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(mpg123 REQUIRED IMPORTED_TARGET libmpg123)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(ZLIB REQUIRED)
openiw3_module(formats USES assets PRIVATE PkgConfig::deflate PkgConfig::mpg123 PkgConfig::zip ZLIB::ZLIB
               ${CMAKE_DL_LIBS})
