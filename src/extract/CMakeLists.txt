openiw3_module(extract USES install anim PRIVATE nlohmann_json::nlohmann_json)
