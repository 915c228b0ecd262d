find_package(SDL2 REQUIRED)
pkg_check_modules(libcurl REQUIRED IMPORTED_TARGET libcurl)
openiw3_module(client USES doctor mapc server scene menu ui input PRIVATE SDL2::SDL2 PkgConfig::libcurl nlohmann_json::nlohmann_json)
if(WIN32)
    # It includes windows.h, whose macros would reach the sources after it.
    set_source_files_properties(online/mirror.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
