find_package(meshoptimizer REQUIRED)
pkg_check_modules(lame REQUIRED IMPORTED_TARGET lame)
# Flite has no pkg-config file.
set(flite flite_cmu_us_rms flite_cmu_us_awb flite)

openiw3_module(pack USES anim mapc PRIVATE PkgConfig::lame ${flite} PkgConfig::stb meshoptimizer::meshoptimizer)

# Every build paints the textures, so these loops are vectorised whatever the build type.
file(GLOB painter CONFIGURE_DEPENDS paint/*.cpp)
set_source_files_properties(${painter} PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
