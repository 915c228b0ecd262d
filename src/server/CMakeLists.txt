openiw3_module(server USES bots net install PRIVATE nlohmann_json::nlohmann_json)
