#include "base/log.h"

#include <mutex>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "base/text.h"
#include "base/transcript.h"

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

struct Holder {
    std::mutex mutex;
    HeldLog* log = nullptr;
};

Holder& holder() {
    static Holder instance;
    return instance;
}

void holdIn(HeldLog* log) {
    const std::scoped_lock lock{holder().mutex};
    holder().log = log;
}

}  // namespace

HeldLog::HeldLog() {
    holdIn(this);
}

HeldLog::~HeldLog() {
    holdIn(nullptr);
}

void HeldLog::release() {
    holdIn(nullptr);
    for (const std::string_view line : split(lines_, '\n')) {
        if (!line.empty()) logInfo("{}", line);
    }
    lines_.clear();
}

void setLogLevel(LogLevel level) {
    logger().set_level(toSpdlog(level));
}

void writeLog(LogLevel level, fmt::string_view format, fmt::format_args arguments) {
    if (!logger().should_log(toSpdlog(level))) return;
    const std::string line = printable(fmt::vformat(format, arguments));
    const std::scoped_lock lock{holder().mutex};
    if (level == LogLevel::Info && holder().log != nullptr) {
        holder().log->lines_ += line + '\n';
    } else {
        logger().log(toSpdlog(level), spdlog::string_view_t{line});
        addToTranscript(line, level == LogLevel::Warning);
    }
}

}  // namespace oiw::base
