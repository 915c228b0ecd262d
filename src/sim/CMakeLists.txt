pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
openiw3_module(sim USES collision anim script PRIVATE PkgConfig::xxhash)
