find_package(SQLite3 REQUIRED)
openiw3_module(profile USES sim PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json Threads::Threads)
