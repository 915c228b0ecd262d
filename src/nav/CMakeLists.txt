# Debian's Recast has neither a CMake package nor a pkg-config file.
find_path(OPENIW3_RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(OPENIW3_RECAST Recast REQUIRED)
find_library(OPENIW3_DETOUR Detour REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

openiw3_module(nav USES collision PRIVATE ${OPENIW3_RECAST} ${OPENIW3_DETOUR} PkgConfig::xxhash)
target_include_directories(openiw3_nav SYSTEM PUBLIC ${OPENIW3_RECAST_HEADERS})
