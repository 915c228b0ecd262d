pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
openiw3_module(audio USES formats PRIVATE PkgConfig::openal)
