find_package(SDL2 REQUIRED)
target_link_libraries(render_tests PRIVATE openiw3_install SDL2::SDL2 PkgConfig::stb)
target_compile_definitions(render_tests PRIVATE OPENIW3_REFERENCES="${CMAKE_CURRENT_SOURCE_DIR}/references")

# scripts/newer-lavapipe installs a driver that traces rays. Without it, these skip as they do in the main run.
add_test(NAME render_rays COMMAND sh -c [[
    for driver in "$HOME"/.cache/openiw3/lavapipe/share/vulkan/icd.d/lvp_icd.*.json; do
        test -e "$driver" && export VK_DRIVER_FILES="$driver"
    done
    exec "$0" --gtest_filter='Rays.*'
    ]] $<TARGET_FILE:render_tests>)
set_property(TEST render_rays PROPERTY LABELS gpu)
