pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

openiw3_module(scene USES formats sim anim render audio PRIVATE PkgConfig::bullet)
