# Steps that run inside `cmake --install`. They write their drafts to ${scratch}.

# Keeps what they add in the list that becomes install_manifest.txt.
macro(install_draft name folder)
    file(INSTALL "${scratch}/${name}" DESTINATION "${CMAKE_INSTALL_PREFIX}/${folder}")
    set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endmacro()

# A manual page from the program's --help, so that the two cannot differ.
function(install_manual program version)
    get_filename_component(name "${program}" NAME)
    execute_process(COMMAND "${program}" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REGEX REPLACE "\n    +" "  " help "${help}")
    string(REGEX REPLACE "^([^\n]*)\nUsage: ([^\n]*)\n" ".SH NAME\n${name} - \\1\n.SH SYNOPSIS\n\\2\n" help "${help}")
    string(REPLACE "\n\nOptions:" "\n.SH OPTIONS" help "${help}")
    string(REPLACE "\n\nSubcommands:" "\n.SH COMMANDS\nEach has a --help of its own." help "${help}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n" help "${help}")
    string(STRIP "${help}" help)
    string(REPLACE "\n\n" "\n.PP\n" help "${help}")
    file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../packaging/manual-end.roff" end)
    string(REPLACE "-" "\\-" page "${help}\n${end}")
    string(TOUPPER ${name} title)
    file(WRITE "${scratch}/${name}.6" ".TH ${title} 6 \"\" \"OpenIW3 ${version}\"\n${page}")
    install_draft(${name}.6 share/man/man6)
endfunction()

function(install_unit file)
    get_filename_component(name "${file}" NAME)
    file(READ "${file}" unit)
    string(REPLACE "/opt/openiw3/" "${CMAKE_INSTALL_PREFIX}/" unit "${unit}")
    file(WRITE "${scratch}/${name}" "${unit}")
    install_draft(${name} lib/systemd/system)
endfunction()
