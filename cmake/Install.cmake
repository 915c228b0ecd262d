# What `cmake --install` lays out, in three components. The programs seek the base pack in ../share/openiw3/base,
# so bin/ and share/ are fixed, and the whole may be moved.

set(packaging ${PROJECT_SOURCE_DIR}/packaging)

# Some files are made while installing, since only then are the programs built and the prefix known.
install(CODE "set(scratch [[${PROJECT_BINARY_DIR}/installing]])
    include([[${PROJECT_SOURCE_DIR}/cmake/InstallSteps.cmake]])" ALL_COMPONENTS)

function(openiw3_install_programs component)
    install(TARGETS ${ARGN} DESTINATION bin COMPONENT ${component})
    if(NOT WIN32)
        foreach(program IN LISTS ARGN)
            install(CODE "install_manual([[$<TARGET_FILE:${program}>]] ${PROJECT_VERSION})" COMPONENT ${component})
        endforeach()
    endif()
endfunction()

openiw3_install_programs(server openiw3-server openiw3-master openiw3-tool)
file(REAL_PATH ${base_pack_folder} real_pack_folder) # with OPENIW3_BASE_PACK it is a link
install(DIRECTORY ${real_pack_folder}/ DESTINATION share/openiw3/base COMPONENT server)
install(FILES ${packaging}/server.cfg DESTINATION share/openiw3 COMPONENT server)
install(FILES README.md ${packaging}/THIRD-PARTY.md DESTINATION share/doc/openiw3 COMPONENT server)
install(DIRECTORY docs DESTINATION share/doc/openiw3 COMPONENT server)

openiw3_install_programs(game openiw3 openiw3-launcher)
if(WIN32)
    install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ DESTINATION bin COMPONENT server FILES_MATCHING PATTERN *.dll)
    install(FILES ${packaging}/windows/Play.cmd ${packaging}/windows/README.txt DESTINATION . COMPONENT game)
else()
    install(FILES ${packaging}/openiw3.desktop DESTINATION share/applications COMPONENT game)
    install(FILES ${packaging}/openiw3.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT game)

    foreach(unit IN ITEMS openiw3-server@ openiw3-master)
        install(CODE "install_unit([[${packaging}/${unit}.service]])" COMPONENT service)
    endforeach()
    install(FILES ${packaging}/openiw3.sysusers DESTINATION lib/sysusers.d RENAME openiw3.conf COMPONENT service)
endif()
