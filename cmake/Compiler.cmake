# Language level, warnings and the floating-point rules that the simulation's determinism rests on.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Only with the compiler that CI uses: a warning that another one adds must not stop a player's build.
option(OPENIW3_WERROR "Treat the warnings of GCC 12.2 on x86-64 as errors" OFF)
if(NOT "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_PROCESSOR}"
       MATCHES "^GNU 12\\.2\\..* x86_64$")
    set(OPENIW3_WERROR OFF)
endif()

find_program(OPENIW3_CCACHE ccache)
if(OPENIW3_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${OPENIW3_CCACHE})
endif()

find_program(OPENIW3_MOLD mold)
if(OPENIW3_MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

# A fused multiply-add rounds once where the source says twice, and compilers choose differently
# where to fuse. Leaving errno alone changes no result and lets sqrt be one instruction.
add_compile_options(-ffp-contract=off -fno-math-errno)

# A unity build names its sources by their whole paths, which must not reach assertions' messages.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

add_library(openiw3_warnings INTERFACE)
target_compile_options(openiw3_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Designated initialisers leave members at their defaults on purpose.
    -Wno-missing-field-initializers
    # In a unity build, a file's private names are visible to the files after it, and GCC takes them for
    # a header's.
    $<$<BOOL:${CMAKE_UNITY_BUILD}>:-Wno-shadow>
    $<$<AND:$<BOOL:${CMAKE_UNITY_BUILD}>,$<CXX_COMPILER_ID:GNU>>:-Wno-subobject-linkage -Wshadow=local>
    $<$<BOOL:${OPENIW3_WERROR}>:-Werror>)
