# Each source here becomes one program, bench_NAME.

find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE openiw3_formats ZLIB::ZLIB openiw3_warnings)
endforeach()

target_link_libraries(bench_online PRIVATE openiw3_client)
target_include_directories(bench_online PRIVATE ../tests)
target_sources(bench_online PRIVATE ../tests/mapc/sources.cpp ../tests/support/folders.cpp ../tests/online/arena.cpp
    ../tests/online/marksman.cpp ../tests/online/network.cpp ../tests/online/scripted_client.cpp)
target_link_libraries(bench_picture_error PRIVATE PkgConfig::stb)
target_link_libraries(bench_poses PRIVATE openiw3_anim)
target_link_libraries(bench_career PRIVATE openiw3_install openiw3_profile)
target_link_libraries(bench_compile_map PRIVATE openiw3_mapc)
target_sources(bench_compile_map PRIVATE ../tests/mapc/sources.cpp)
target_link_libraries(bench_hud PRIVATE openiw3_server openiw3_ui)
target_link_libraries(bench_frame_maps PRIVATE openiw3_mapc)
target_sources(bench_frame_maps PRIVATE ../tests/mapc/sources.cpp)
target_link_libraries(bench_replay_seek PRIVATE openiw3_server)
target_link_libraries(bench_script PRIVATE openiw3_script)
target_link_libraries(bench_map_scripts PRIVATE openiw3_server)
target_link_libraries(bench_bots PRIVATE openiw3_server openiw3_mapc)
target_sources(bench_bots PRIVATE ../tests/mapc/sources.cpp)
target_link_libraries(bench_uptime PRIVATE openiw3_server)
