pkg_check_modules(libenet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(libsodium REQUIRED IMPORTED_TARGET libsodium)
openiw3_module(net USES sim PRIVATE PkgConfig::libenet PkgConfig::libsodium)
