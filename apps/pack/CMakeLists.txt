openiw3_program(openiw3-pack USES pack PRIVATE CLI11::CLI11)

set(content ${PROJECT_SOURCE_DIR}/content)
file(GLOB_RECURSE zone_sources CONFIGURE_DEPENDS ${content}/*.txt ${content}/raw/* ${content}/menus/*)
list(FILTER zone_sources EXCLUDE REGEX "/content/maps/[^/]*$")
file(GLOB image_sources CONFIGURE_DEPENDS ${content}/textures/*.txt ${content}/fonts/*.txt)

# Changes when a source is added or removed, which no file's time would tell.
set(source_list ${CMAKE_CURRENT_BINARY_DIR}/sources.txt)
file(CONFIGURE OUTPUT ${source_list} CONTENT "${zone_sources}")

set(zones code_post_gfx_mp.ff localized_code_post_gfx_mp.ff ui_mp.ff common_mp.ff localized_common_mp.ff)
list(TRANSFORM zones PREPEND ${base_pack_folder}/zone/english/)
set(images ${base_pack_folder}/main/iw_00.iwd)

add_custom_command(OUTPUT ${zones}
    COMMAND openiw3-pack ${content} ${base_pack_folder} --only zones
    DEPENDS openiw3-pack ${zone_sources} ${source_list}
    COMMENT "Compiling the base pack's zones" VERBATIM)
add_custom_command(OUTPUT ${images}
    COMMAND openiw3-pack ${content} ${base_pack_folder} --only images
    DEPENDS openiw3-pack ${image_sources} ${source_list}
    COMMENT "Painting the base pack's images" VERBATIM)
file(GLOB sound_sources CONFIGURE_DEPENDS ${content}/sounds/*.txt)
set(sounds ${base_pack_folder}/main/iw_01.iwd)
add_custom_command(OUTPUT ${sounds}
    COMMAND openiw3-pack ${content} ${base_pack_folder} --only sounds
    DEPENDS openiw3-pack ${sound_sources} ${source_list}
    COMMENT "Synthesising the base pack's speech and music" VERBATIM)

# What the maps are made of. src/pack/maps/scenery.cpp reads the same files.
set(scenery maps/kit models/props materials/props materials/world textures/functions textures/ground
    textures/masonry textures/metal textures/scenery textures/sky textures/wood)
list(TRANSFORM scenery REPLACE ".+" "${content}/\\0*.txt")
file(GLOB scenery_sources CONFIGURE_DEPENDS ${scenery})
set(scenery_list ${CMAKE_CURRENT_BINARY_DIR}/scenery.txt)
file(CONFIGURE OUTPUT ${scenery_list} CONTENT "${scenery_sources}")

file(GLOB map_sources CONFIGURE_DEPENDS ${content}/maps/mp_*.txt)
foreach(source IN LISTS map_sources)
    get_filename_component(name ${source} NAME_WE)
    set(files zone/english/${name}.ff zone/english/${name}_load.ff main/iw_${name}.iwd)
    list(TRANSFORM files PREPEND ${base_pack_folder}/)
    add_custom_command(OUTPUT ${files}
        COMMAND openiw3-pack ${content} ${base_pack_folder} --only ${name}
        DEPENDS openiw3-pack ${source} ${scenery_sources} ${scenery_list}
        COMMENT "Baking ${name}" VERBATIM)
    list(APPEND maps ${files})
endforeach()

add_custom_target(base_pack ALL DEPENDS ${zones} ${images} ${sounds} ${maps})
