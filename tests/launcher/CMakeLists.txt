target_link_libraries(launcher_tests PRIVATE sodium zip)
target_compile_definitions(launcher_tests PRIVATE OPENIW3_LAUNCHER_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
