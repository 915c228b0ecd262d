# Language level, warnings and the floating-point rules that the simulation's determinism rests on.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(OPENIW3_WERROR "Treat warnings as errors" OFF)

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

add_library(openiw3_warnings INTERFACE)
target_compile_options(openiw3_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Designated initialisers leave members at their defaults on purpose.
    -Wno-missing-field-initializers
    $<$<BOOL:${OPENIW3_WERROR}>:-Werror>)
