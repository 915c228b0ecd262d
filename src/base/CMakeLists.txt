find_package(spdlog REQUIRED)
openiw3_module(base PUBLIC fmt::fmt glm::glm Threads::Threads PRIVATE spdlog::spdlog PkgConfig::stb)
