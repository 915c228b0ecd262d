find_package(SDL2 REQUIRED)
target_link_libraries(render_tests PRIVATE openiw3_install SDL2::SDL2)

# The window test skips itself without a display, so run it again under a virtual one. A server that resets
# after one test would refuse the next.
find_program(OPENIW3_XVFB_RUN xvfb-run)
if(OPENIW3_XVFB_RUN)
    add_test(NAME render_window COMMAND ${OPENIW3_XVFB_RUN} --auto-servernum "--server-args=-noreset -screen 0 640x480x24"
        $<TARGET_FILE:render_tests> --gtest_filter=Window.*)
    set_property(TEST render_window PROPERTY LABELS gpu)
endif()
