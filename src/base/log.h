// The log: one line an event, on standard error. Safe to call from any thread.
#pragma once

#include <fmt/core.h>

namespace oiw::base {

enum class LogLevel { Debug, Info, Warning };

// Lines below `level` are dropped. The default is Info.
void setLogLevel(LogLevel level);
void writeLog(LogLevel level, fmt::string_view format, fmt::format_args arguments);

template <typename... Args>
void logDebug(fmt::format_string<Args...> format, Args&&... arguments) {
    writeLog(LogLevel::Debug, format, fmt::make_format_args(arguments...));
}

template <typename... Args>
void logInfo(fmt::format_string<Args...> format, Args&&... arguments) {
    writeLog(LogLevel::Info, format, fmt::make_format_args(arguments...));
}

template <typename... Args>
void logWarning(fmt::format_string<Args...> format, Args&&... arguments) {
    writeLog(LogLevel::Warning, format, fmt::make_format_args(arguments...));
}

}  // namespace oiw::base
