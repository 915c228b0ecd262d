#include "server/script_errors.h"

#include <algorithm>

#include "base/log.h"

namespace oiw::server {
namespace {

constexpr size_t maxErrors = 200;

// A map's own files have its name in their path. Any other that nobody has is a mod's.
bool isOfMod(const script::Fault& fault, std::string_view mapName) {
    return !fault.missingFile.empty() && fault.missingFile.find(mapName) == std::string::npos;
}

bool isAtSamePlace(const script::Fault& a, const script::Fault& b) {
    if (a.stack.empty() || b.stack.empty()) return a.stack.size() == b.stack.size() && a.message == b.message;
    // A message may end in a value that differs each time.
    constexpr size_t tellingBytes = 32;
    return a.stack[0].line == b.stack[0].line && a.stack[0].file == b.stack[0].file &&
           a.message.compare(0, tellingBytes, b.message, 0, tellingBytes) == 0;
}

void logError(const ScriptError& error) {
    std::string trace;
    for (const script::Fault::Place& place : error.fault.stack)
        trace += fmt::format("{} {}", trace.empty() ? ", at" : ", from", describe(place));
    base::logWarning("{}: {}{}", error.callsMod ? "a script calls a mod that is not loaded" : "script error",
                     error.fault.message, trace);
}

}  // namespace

std::string describe(const script::Fault::Place& place) {
    return fmt::format("{}:{}{}{}", place.file, place.line, place.function.empty() ? "" : " in ",
                       place.function);
}

void ScriptErrors::take(sim::ScriptLog& log, std::string_view mapName) {
    for (const std::string& line : log.lines) base::logInfo("script: {}", line);
    for (script::Fault& fault : log.faults) {
        const auto known = std::ranges::find_if(
            errors_, [&](const ScriptError& error) { return isAtSamePlace(error.fault, fault); });
        if (known != errors_.end()) {
            ++known->count;
        } else if (errors_.size() < maxErrors) {
            const bool callsMod = isOfMod(fault, mapName);
            logError(errors_.emplace_back(ScriptError{std::move(fault), callsMod, 1}));
        }
    }
    log.lines.clear();
    log.faults.clear();
}

}  // namespace oiw::server
