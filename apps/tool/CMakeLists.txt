openiw3_program(openiw3-tool USES install PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
