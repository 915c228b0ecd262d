openiw3_module(mapc USES install collision PRIVATE PkgConfig::stb)

# Debian has no Embree for other systems. Without it the light is baked with the engine's own, slower tree.
if(NOT WIN32)
    find_package(embree 3 REQUIRED)
    target_link_libraries(openiw3_mapc PRIVATE embree)
    set_source_files_properties(light/rays.cpp PROPERTIES COMPILE_DEFINITIONS OPENIW3_HAS_EMBREE)
endif()
