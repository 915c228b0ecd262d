find_package(meshoptimizer REQUIRED)

openiw3_module(pack USES anim mapc PRIVATE PkgConfig::stb meshoptimizer::meshoptimizer)

# Every build paints the textures, so these loops are vectorised whatever the build type.
file(GLOB painter CONFIGURE_DEPENDS paint/*.cpp)
set_source_files_properties(${painter} PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
