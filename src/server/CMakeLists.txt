openiw3_module(server USES bots learn net install PRIVATE nlohmann_json::nlohmann_json)
