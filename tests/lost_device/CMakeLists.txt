find_package(Vulkan REQUIRED)

# It takes the loader's name, for a test to put on the library path.
add_library(lost_device MODULE loader.cpp)
target_link_libraries(lost_device PRIVATE Vulkan::Headers ${CMAKE_DL_LIBS})
target_compile_definitions(lost_device PRIVATE OPENIW3_REAL_LOADER="${Vulkan_LIBRARY}")
set_target_properties(lost_device PROPERTIES OUTPUT_NAME vulkan SUFFIX .so.1
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
