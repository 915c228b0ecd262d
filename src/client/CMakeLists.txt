find_package(SDL2 REQUIRED)
openiw3_module(client USES doctor mapc server scene menu ui input PRIVATE SDL2::SDL2 nlohmann_json::nlohmann_json)
