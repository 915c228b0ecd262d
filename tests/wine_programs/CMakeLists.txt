# What tests/wine runs besides the product. No package holds these.
if(NOT WIN32)
    return()
endif()

add_executable(double-click double_click.cpp)
add_executable(misbehave misbehave.cpp)
target_link_libraries(misbehave PRIVATE openiw3_base)
add_executable(mock-cmake mock_cmake.cpp)
target_link_libraries(mock-cmake PRIVATE openiw3_base)
openiw3_add_resources(mock-cmake)

# The launcher, with its feed and key taken from the environment, and a version below the game's.
get_property(platform GLOBAL PROPERTY OPENIW3_PLATFORM)
add_executable(test-launcher ${PROJECT_SOURCE_DIR}/apps/launcher/main.cpp)
target_link_libraries(test-launcher PRIVATE openiw3_launcher)
target_compile_definitions(test-launcher PRIVATE OPENIW3_VERSION="0.0.1" OPENIW3_PLATFORM="${platform}"
    OPENIW3_FEED=std::getenv\("TEST_FEED"\) OPENIW3_PUBLIC_KEY=std::getenv\("TEST_KEY"\) OPENIW3_SOURCE_URL="")
openiw3_add_resources(test-launcher)
