cmake_minimum_required(VERSION 3.25)
project(OpenIW3 VERSION 0.1.0 LANGUAGES C CXX)

option(OPENIW3_TESTS "Build the tests and benchmarks" ON)

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

openiw3_add_folders(src)
openiw3_add_folders(apps)

if(OPENIW3_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
