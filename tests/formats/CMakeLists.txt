# The corpus gives its expected images as SHA-256 hashes.
pkg_check_modules(libsodium REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(formats_tests PRIVATE PkgConfig::libsodium)
target_compile_definitions(formats_tests PRIVATE OPENIW3_FORMATS_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
