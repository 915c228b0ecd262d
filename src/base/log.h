// The log: one line an event, on standard error. Safe to call from any thread.
#pragma once

#include <string>

#include <fmt/core.h>

namespace oiw::base {

enum class LogLevel { Debug, Info, Warning };

// Lines below `level` are dropped. The default is Info.
void setLogLevel(LogLevel level);
void writeLog(LogLevel level, fmt::string_view format, fmt::format_args arguments);

// Keeps Info lines back until `release`, and drops them if that never comes. A program that fails to start
// then says only why. One may exist at a time.
class HeldLog {
public:
    HeldLog();
    ~HeldLog();
    HeldLog(const HeldLog&) = delete;
    HeldLog& operator=(const HeldLog&) = delete;

    void release();

private:
    friend void writeLog(LogLevel level, fmt::string_view format, fmt::format_args arguments);
    std::string lines_;
};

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
