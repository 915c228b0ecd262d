# What the asan and tsan presets switch on. Both need Clang.

set(OPENIW3_SANITIZERS "" CACHE STRING "A value for -fsanitize=, such as address,undefined")
option(OPENIW3_FUZZERS "Build the libFuzzer programs in tests/fuzz" OFF)

if(OPENIW3_SANITIZERS)
    add_compile_options(-fsanitize=${OPENIW3_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${OPENIW3_SANITIZERS})
    # Sees an index past a container's size but within its capacity, which the sanitizers do not.
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

# Instrumented code takes three times as long to optimise as to compile, and tests spend little time in these.
function(openiw3_spare_sanitized_build target)
    if(OPENIW3_SANITIZERS AND NOT target MATCHES "^openiw3_(anim|assets|base|bots|collision|formats|mapc|nav|net|pack|script|sim)$")
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

# Coverage guides a fuzzer but slows the code down, so only the modules that parse have it.
function(openiw3_add_fuzzer_coverage module)
    if(NOT OPENIW3_FUZZERS)
        return()
    elseif(module MATCHES "^(assets|formats|install|launcher|net|script|server)$")
        target_compile_options(openiw3_${module} PRIVATE -fsanitize=fuzzer-no-link)
    elseif(module MATCHES "^(mapc|pack)$")
        # They also paint and bake, which tracing every comparison would slow too much.
        target_compile_options(openiw3_${module} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endif()
endfunction()
