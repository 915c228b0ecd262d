pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
openiw3_module(script USES base PRIVATE PkgConfig::xxhash)
