find_package(Vulkan REQUIRED COMPONENTS glslc)
find_path(OPENIW3_VOLK_FOLDER volk.h REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Only Vulkan's headers are used: volk finds the loader at run time, so a machine without one gets a message.
openiw3_module(render USES assets PRIVATE Vulkan::Headers PkgConfig::xxhash ${CMAKE_DL_LIBS})
target_include_directories(openiw3_render SYSTEM PRIVATE ${OPENIW3_VOLK_FOLDER})

# Each shader is compiled to a list of numbers, which one generated source includes. See shaders.h.
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.vert ${PROJECT_SOURCE_DIR}/shaders/*.frag)
file(GLOB shader_includes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.glsl)
set(embedded "#include \"render/shaders.h\"\n")
foreach(shader IN LISTS shaders)
    get_filename_component(name ${shader} NAME)
    set(numbers ${CMAKE_CURRENT_BINARY_DIR}/${name}.inc)
    add_custom_command(OUTPUT ${numbers} DEPENDS ${shader} ${shader_includes} VERBATIM
        COMMAND Vulkan::glslc --target-env=vulkan1.3 -O -Werror -mfmt=num ${shader} -o ${numbers})
    list(APPEND compiled_shaders ${numbers})
    string(REPLACE ".vert" "Vertex" function ${name})
    string(REPLACE ".frag" "Fragment" function ${function})
    string(APPEND embedded "oiw::render::shaders::Code oiw::render::shaders::${function}() {\n"
        "    static constexpr uint32_t code[] = {\n#include \"${name}.inc\"\n    };\n    return code;\n}\n")
endforeach()

set(embedded_source ${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.cpp)
file(GENERATE OUTPUT ${embedded_source} CONTENT "${embedded}")
set_source_files_properties(${embedded_source} PROPERTIES
    OBJECT_DEPENDS "${compiled_shaders}" SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(openiw3_render PRIVATE ${embedded_source})
