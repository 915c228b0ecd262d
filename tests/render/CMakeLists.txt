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

# The window test skips itself without a display, so run it again under a virtual one. A server that resets
# after one test would refuse the next.
find_program(OPENIW3_XVFB_RUN xvfb-run)
if(OPENIW3_XVFB_RUN)
    add_test(NAME render_window COMMAND ${OPENIW3_XVFB_RUN} --auto-servernum "--server-args=-noreset -screen 0 640x480x24"
        $<TARGET_FILE:render_tests> --gtest_filter=Window.*)
    set_property(TEST render_window PROPERTY LABELS gpu)
endif()
