pkg_check_modules(libmicrohttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
openiw3_module(server USES bots learn net install PRIVATE nlohmann_json::nlohmann_json PkgConfig::libmicrohttpd)
target_compile_definitions(openiw3_server PRIVATE OPENIW3_VERSION="${PROJECT_VERSION}")
if(WIN32)
    # These include windows.h, whose macros would reach the sources after them.
    set_source_files_properties(admin/footprint.cpp admin/status_pages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
