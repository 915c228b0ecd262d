find_package(spdlog REQUIRED)
openiw3_module(base PUBLIC fmt::fmt glm::glm Threads::Threads PRIVATE spdlog::spdlog PkgConfig::stb)
target_compile_definitions(openiw3_base PRIVATE OPENIW3_VERSION="${PROJECT_VERSION}")
