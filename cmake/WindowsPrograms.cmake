# What every build for Windows needs, from Debian or with vcpkg.

if(NOT MINGW)
    message(FATAL_ERROR "On Windows, OpenIW3 is built with MinGW-w64; see docs/development.md")
elseif(NOT OPENIW3_BASE_PACK)
    message(FATAL_ERROR "The base pack is built only on Linux; set OPENIW3_BASE_PACK to a share/openiw3/base")
endif()
enable_language(RC)

add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
# A module in one unit has more sections than an ordinary object file holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Linux's 8 MiB of stack, for which the parsers' limits of nesting are set. The crash log needs the symbols,
# but not the debug information that MinGW's own libraries bring.
add_link_options(-Wl,--stack,8388608 $<$<CONFIG:Release>:-Wl,--strip-debug>)
file(COPY ${windows_dlls} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# The icon, the manifest and the version.
function(openiw3_add_resources program)
    set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
    configure_file(${folder}/resources.rc.in ${program}.rc @ONLY)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${folder}/openiw3.ico;${folder}/openiw3.manifest")
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()

# vcpkg has stb as headers only, and describes neither it nor ENet to pkg-config.
if(VCPKG_TOOLCHAIN)
    set(made ${PROJECT_BINARY_DIR}/vcpkg-extras)
    set(ports ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET})
    set(heading "Name: made\nDescription: made\nVersion: 0\nCflags: -I${ports}/include\n")
    file(CONFIGURE OUTPUT ${made}/lib/pkgconfig/stb.pc CONTENT "${heading}")
    file(CONFIGURE OUTPUT ${made}/lib/pkgconfig/libenet.pc CONTENT "${heading}Libs: -L${ports}/lib -lenet -lws2_32 -lwinmm\n")
    list(APPEND CMAKE_PREFIX_PATH ${made})

    set(code "#include <string.h>\n")
    foreach(part IN ITEMS image image_write image_resize dxt)
        string(TOUPPER ${part} upper)
        string(APPEND code "#define STB_${upper}_IMPLEMENTATION\n#include <stb_${part}.h>\n")
    endforeach()
    file(CONFIGURE OUTPUT ${made}/stb.c CONTENT "${code}")
    add_library(stb_code STATIC ${made}/stb.c)
    target_include_directories(stb_code PRIVATE ${ports}/include)
    link_libraries(stb_code)
endif()
