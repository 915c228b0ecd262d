openiw3_module(doctor USES install sim PRIVATE nlohmann_json::nlohmann_json)
