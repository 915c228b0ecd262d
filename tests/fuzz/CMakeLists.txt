# Each source here becomes one libFuzzer program, fuzz_NAME. A build without libFuzzer still describes how
# to compile it, for the linter and for editors.

get_property(modules GLOBAL PROPERTY OPENIW3_MODULES)
list(TRANSFORM modules PREPEND openiw3_)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    if(OPENIW3_FUZZERS)
        add_executable(fuzz_${name} ${source})
        target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${source})
    endif()
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(fuzz_${name} PRIVATE ${modules} openiw3_warnings)
endforeach()
