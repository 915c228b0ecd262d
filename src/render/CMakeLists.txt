find_program(OPENIW3_GLSLC glslc REQUIRED PATH_SUFFIXES shaderc)
find_path(OPENIW3_VULKAN_FOLDER vulkan/vulkan_core.h REQUIRED)
find_path(OPENIW3_VOLK_FOLDER volk.h REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Only Vulkan's headers are used: volk finds the loader at run time, so a machine without one gets a message.
openiw3_module(render USES assets PRIVATE PkgConfig::xxhash meshoptimizer::meshoptimizer ${CMAKE_DL_LIBS})
target_include_directories(openiw3_render SYSTEM PRIVATE ${OPENIW3_VULKAN_FOLDER} ${OPENIW3_VOLK_FOLDER})

# Each shader is compiled to a list of numbers, which one generated source includes. See shaders.h.
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
file(GLOB shader_includes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.glsl)
list(REMOVE_ITEM shaders ${shader_includes})
string(CONCAT embedded "#include \"base/error.h\"\n#include \"render/shaders.h\"\n"
    "std::span<const uint32_t> oiw::render::embeddedShader(std::string_view name) {\n")
foreach(shader IN LISTS shaders)
    get_filename_component(name ${shader} NAME)
    set(numbers ${CMAKE_CURRENT_BINARY_DIR}/${name}.inc)
    add_custom_command(OUTPUT ${numbers} DEPENDS ${shader} DEPFILE ${numbers}.d VERBATIM
        COMMAND ${OPENIW3_GLSLC} --target-env=vulkan1.3 -O -Werror -MD -mfmt=num ${shader} -o ${numbers})
    list(APPEND compiled_shaders ${numbers})
    string(APPEND embedded "if (name == \"${name}\") {\n"
        "    static constexpr uint32_t code[] = {\n#include \"${name}.inc\"\n    };\n    return code;\n}\n")
endforeach()
string(APPEND embedded "base::assertionFailed(\"there is such a shader\", __FILE__, __LINE__);\n}\n")

set(embedded_source ${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.cpp)
file(GENERATE OUTPUT ${embedded_source} CONTENT "${embedded}")
set_source_files_properties(${embedded_source} PROPERTIES
    OBJECT_DEPENDS "${compiled_shaders}" SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(openiw3_render PRIVATE ${embedded_source})
