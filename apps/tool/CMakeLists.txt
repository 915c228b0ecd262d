openiw3_program(openiw3-tool USES doctor extract learn mapc net PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
