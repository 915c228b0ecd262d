# Each folder here becomes one program, FOLDER_tests. It links the module of its name, and whatever its
# own CMakeLists.txt adds with target_link_libraries(FOLDER_tests PRIVATE ...).

# Sanitizer runs leave out the folders with these labels, and any GoogleTest suite named Slow...
set(gpu_folders render end_to_end)
set(slow_folders)

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Tests spend their time in the modules, and unoptimised test code compiles twice as fast.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(openiw3_test_support STATIC ${support_sources})
target_include_directories(openiw3_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(openiw3_test_support PUBLIC openiw3_formats GTest::gtest rapidcheck)
if(OPENIW3_SANITIZERS)
    target_compile_definitions(openiw3_test_support PRIVATE OPENIW3_SANITIZED)
endif()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(sources)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        add_executable(${folder}_tests ${sources})
        target_link_libraries(${folder}_tests PRIVATE openiw3_test_support $<TARGET_NAME_IF_EXISTS:openiw3_${folder}>)
        if(OPENIW3_SANITIZERS AND (folder IN_LIST gpu_folders OR folder STREQUAL "wine"))
            set_target_properties(${folder}_tests PROPERTIES EXCLUDE_FROM_ALL ON)
        endif()
        if(folder STREQUAL "render")
            # Two of them open a window. A server that resets after one test would refuse the next.
            add_test(NAME render COMMAND xvfb-run --auto-servernum "--server-args=-noreset -screen 0 640x480x24"
                $<TARGET_FILE:render_tests>)
        elseif(NOT folder STREQUAL "wine") # ./test runs that one after the Windows build
            add_test(NAME ${folder} COMMAND ${folder}_tests)
        endif()
        foreach(label IN ITEMS gpu slow)
            if(folder IN_LIST ${label}_folders)
                set_property(TEST ${folder} APPEND PROPERTY LABELS ${label})
            endif()
        endforeach()
    endif()
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
