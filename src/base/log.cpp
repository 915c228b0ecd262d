#include "base/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "base/text.h"

namespace oiw::base {
namespace {

spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger made{"openiw3", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
        made.set_pattern("%l: %v");
        return made;
    }();
    return instance;
}

spdlog::level::level_enum toSpdlog(LogLevel level) {
    switch (level) {
    case LogLevel::Debug: return spdlog::level::debug;
    case LogLevel::Info: return spdlog::level::info;
    case LogLevel::Warning: break;
    }
    return spdlog::level::warn;
}

}  // namespace

void setLogLevel(LogLevel level) {
    logger().set_level(toSpdlog(level));
}

void writeLog(LogLevel level, fmt::string_view format, fmt::format_args arguments) {
    if (!logger().should_log(toSpdlog(level))) return;
    const std::string line = printable(fmt::vformat(format, arguments));
    logger().log(toSpdlog(level), spdlog::string_view_t{line});
}

}  // namespace oiw::base
