#include "base/console.h"

#include <algorithm>
#include <cstdio>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"

namespace oiw::base {
namespace {

bool acceptsCount(std::string_view parameters, size_t count) {
    const std::vector<std::string_view> names = words(parameters);
    const auto required =
        std::count_if(names.begin(), names.end(), [](std::string_view name) { return name[0] != '['; });
    const bool open = parameters.find("...") != std::string_view::npos;
    return count >= static_cast<size_t>(required) && (open || count <= names.size());
}

int integerArgument(std::string_view name, std::string_view word, int low, int high) {
    const std::optional<int> number = parseInt(word);
    if (!number || *number < low || *number > high)
        fail("{} must be a whole number from {} to {}, not '{}'", name, low, high, word);
    return *number;
}

}  // namespace

float numberArgument(std::string_view name, std::string_view word, float low, float high) {
    const std::optional<float> number = parseFloat(word);
    if (!number || *number < low || *number > high)
        fail("{} must be a number from {} to {}, not '{}'", name, low, high, word);
    return *number;
}

void printLine(std::string_view line) {
    // Nothing can be done about a closed output.
    static_cast<void>(std::puts(printable(line).c_str()));
    static_cast<void>(std::fflush(stdout));
}

Console::Console() {
    const auto set = [this](Arguments arguments) {
        if (isSetting(arguments[0])) {
            run(arguments);
        } else {
            logWarning("there is no setting '{}'", arguments[0]);
        }
    };
    addCommand("set", "NAME VALUE", "Changes a setting", set);
    addCommand("seta", "NAME VALUE", "The same as set", set);
    addCommand("help", "", "Lists all commands and settings", [this](Arguments) { printHelp(); });
}

Console::~Console() = default;

void Console::add(Entry entry) {
    std::string key = toLower(entry.name);
    const bool isNew = entries_.emplace(std::move(key), std::move(entry)).second;
    OIW_ASSERT(isNew);
}

void Console::addCommand(std::string_view name, std::string_view parameters, std::string_view help,
                         Handler handler) {
    add({std::string{name}, std::string{parameters}, std::string{help}, std::move(handler)});
}

void Console::addSetting(std::string_view name, bool& value, std::string_view help) {
    add({std::string{name}, "[0|1]", std::string{help},
         [&value, label = std::string{name}](Arguments arguments) {
             value = integerArgument(label, arguments[0], 0, 1) != 0;
         },
         [&value] { return std::string{value ? "1" : "0"}; }});
}

void Console::addSetting(std::string_view name, int& value, int low, int high, std::string_view help) {
    add({std::string{name}, fmt::format("[{}..{}]", low, high), std::string{help},
         [=, &value, label = std::string{name}](Arguments arguments) {
             value = integerArgument(label, arguments[0], low, high);
         },
         [&value] { return fmt::format("{}", value); }});
}

void Console::addSetting(std::string_view name, float& value, float low, float high, std::string_view help) {
    add({std::string{name}, fmt::format("[{}..{}]", low, high), std::string{help},
         [=, &value, label = std::string{name}](Arguments arguments) {
             value = numberArgument(label, arguments[0], low, high);
         },
         [&value] { return fmt::format("{}", value); }});
}

void Console::addSetting(std::string_view name, std::string& value, std::string_view help) {
    add({std::string{name}, "[TEXT]", std::string{help},
         [&value](Arguments arguments) { value = arguments[0]; }, [&value] { return value; }});
}

bool Console::isSetting(std::string_view name) const {
    const auto found = entries_.find(toLower(name));
    return found != entries_.end() && found->second.value;
}

bool Console::concernsSetting(Arguments words) const {
    return !words.empty() && (isSetting(words[0]) || equalsIgnoringCase(words[0], "set") ||
                              equalsIgnoringCase(words[0], "seta"));
}

void Console::run(Arguments words) const {
    if (words.empty()) return;
    const auto found = entries_.find(toLower(words[0]));
    if (found == entries_.end()) fail("unknown command '{}' (+help lists them)", words[0]);
    const Entry& entry = found->second;
    const Arguments arguments = words.subspan(1);
    if (!acceptsCount(entry.parameters, arguments.size())) {
        if (entry.parameters.empty()) fail("{} takes no arguments", entry.name);
        fail("usage: {} {}", entry.name, entry.parameters);
    }
    if (entry.value && arguments.empty()) {
        printLine(fmt::format("{} is {}", entry.name, entry.value()));
    } else {
        entry.handler(arguments);
        entry.wasSet = true;
    }
}

void Console::suggest(std::string_view name, const std::string& value) const {
    const auto found = entries_.find(toLower(name));
    if (found == entries_.end() || !found->second.value || found->second.wasSet) return;
    try {
        found->second.handler({&value, 1});
    } catch (const Error& error) {
        logDebug("{}", error.what());
    }
}

void Console::printHelp() const {
    for (const auto& [key, entry] : entries_) {
        if (entry.help.empty()) continue;
        printLine(fmt::format("{:<34} {}{}", entry.name + " " + entry.parameters, entry.help,
                              entry.value ? fmt::format(" (now {})", entry.value()) : ""));
    }
}

}  // namespace oiw::base
