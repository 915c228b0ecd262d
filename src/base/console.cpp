#include "base/console.h"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "base/transcript.h"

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

// "0.50" and ".5" are one value.
bool isSameValue(std::string_view a, std::string_view b) {
    const std::optional<float> number = parseFloat(a);
    return number ? number == parseFloat(b) : equalsIgnoringCase(a, b);
}

}  // namespace

float numberArgument(std::string_view name, std::string_view word, float low, float high) {
    const std::optional<float> number = parseFloat(word);
    if (!number || *number < low || *number > high)
        fail("{} must be a number from {} to {}, not '{}'", name, low, high, word);
    return *number;
}

void printLine(std::string_view line) {
    addToTranscript(line, false);
    if (CapturedLines::isActive()) return;
    // Nothing can be done about a closed output.
    static_cast<void>(std::puts(printable(line).c_str()));
    static_cast<void>(std::fflush(stdout));
}

Console::Console() {
    addCommand("set", "NAME VALUE...", "Changes a setting", [this](Arguments words) { set(words, false); });
    addCommand("seta", "NAME VALUE...", "Changes a setting; the game also saves it",
               [this](Arguments words) { set(words, true); });
    addCommand("toggle", "NAME [VALUE...]", "Gives a setting the next of those values, or of 0 and 1",
               [this](Arguments words) { toggle(words); });
    addCommand("help", "", "Lists all commands and settings", [this](Arguments) { printHelp(); });
}

Console::~Console() = default;

void Console::add(Entry entry) {
    std::string key = toLower(entry.about.name);
    const bool isNew = entries_.emplace(std::move(key), std::move(entry)).second;
    OIW_ASSERT(isNew);
}

void Console::addCommand(std::string_view name, std::string_view parameters, std::string_view help,
                         Handler handler) {
    add({{std::string{name}, std::string{help}}, std::string{parameters}, std::move(handler)});
}

void Console::addSetting(std::string_view name, bool& value, std::string_view help) {
    add({{std::string{name}, std::string{help}, Setting::Kind::Flag, 0, 1},
         "[0|1]",
         [&value, label = std::string{name}](Arguments arguments) {
             value = integerArgument(label, arguments[0], 0, 1) != 0;
         },
         [&value] { return std::string{value ? "1" : "0"}; }});
}

void Console::addSetting(std::string_view name, int& value, int low, int high, std::string_view help) {
    add({{std::string{name}, std::string{help}, Setting::Kind::Whole, static_cast<float>(low),
          static_cast<float>(high)},
         fmt::format("[{}..{}]", low, high),
         [=, &value, label = std::string{name}](Arguments arguments) {
             value = integerArgument(label, arguments[0], low, high);
         },
         [&value] { return fmt::format("{}", value); }});
}

void Console::addSetting(std::string_view name, float& value, float low, float high, std::string_view help) {
    add({{std::string{name}, std::string{help}, Setting::Kind::Number, low, high},
         fmt::format("[{}..{}]", low, high),
         [=, &value, label = std::string{name}](Arguments arguments) {
             value = numberArgument(label, arguments[0], low, high);
         },
         [&value] { return fmt::format("{}", value); }});
}

void Console::addSetting(std::string_view name, std::string& value, std::string_view help) {
    add({{std::string{name}, std::string{help}},
         "[TEXT]",
         [&value](Arguments arguments) { value = arguments[0]; },
         [&value] { return value; }});
}

void Console::addChoice(std::string_view name, int& value, std::vector<std::string> choices,
                        std::string_view help) {
    const auto choose = [&value, choices, label = std::string{name}](Arguments arguments) {
        const auto found = std::ranges::find_if(
            choices, [&](const std::string& choice) { return equalsIgnoringCase(choice, arguments[0]); });
        if (found == choices.end())
            fail("{} must be one of {}, not '{}'", label, fmt::join(choices, ", "), arguments[0]);
        value = static_cast<int>(found - choices.begin());
    };
    const auto chosen = [&value, choices] { return choices.at(value); };
    std::string parameters = fmt::format("[{}]", fmt::join(choices, "|"));
    add({{std::string{name}, std::string{help}, Setting::Kind::Choice, 0, 0, std::move(choices)},
         std::move(parameters),
         choose,
         chosen});
}

void Console::onAssignment(std::function<void(const Setting&, bool)> listener) {
    onAssignment_ = std::move(listener);
}

void Console::onUnknownSetting(std::function<void(std::string_view, const std::string&)> listener) {
    onUnknownSetting_ = std::move(listener);
}

const Console::Entry* Console::findSetting(std::string_view name) const {
    const auto found = entries_.find(toLower(name));
    return found != entries_.end() && found->second.value ? &found->second : nullptr;
}

bool Console::concernsSetting(Arguments words) const {
    return !words.empty() && (findSetting(words[0]) != nullptr || equalsIgnoringCase(words[0], "set") ||
                              equalsIgnoringCase(words[0], "seta"));
}

bool Console::has(std::string_view name) const {
    return entries_.contains(toLower(name));
}

std::optional<Setting> Console::setting(std::string_view name) const {
    const Entry* entry = findSetting(name);
    if (entry == nullptr) return std::nullopt;
    Setting now = entry->about;
    now.value = entry->value();
    return now;
}

std::optional<std::string> Console::valueOf(std::string_view name) const {
    const Entry* entry = findSetting(name);
    return entry != nullptr ? std::optional{entry->value()} : std::nullopt;
}

std::vector<Setting> Console::settings() const {
    std::vector<Setting> all;
    for (const auto& [key, entry] : entries_) {
        if (entry.value) all.emplace_back(entry.about).value = entry.value();
    }
    return all;
}

std::vector<std::string> Console::listedNames() const {
    std::vector<std::string> names;
    for (const auto& [key, entry] : entries_) {
        if (!entry.about.help.empty()) names.push_back(entry.about.name);
    }
    return names;
}

void Console::assign(const Entry& entry, const std::string& value, bool archive) const {
    entry.handler({&value, 1});
    entry.wasSet = true;
    if (!onAssignment_) return;
    Setting now = entry.about;
    now.value = entry.value();
    onAssignment_(now, archive);
}

void Console::set(Arguments arguments, bool archive) const {
    const std::string value = fmt::format("{}", fmt::join(arguments.subspan(1), " "));
    if (const Entry* entry = findSetting(arguments[0])) {
        assign(*entry, value, archive);
        return;
    }
    logWarning("there is no setting '{}'", arguments[0]);
    if (onUnknownSetting_) onUnknownSetting_(arguments[0], value);
}

void Console::toggle(Arguments arguments) const {
    const Entry* entry = findSetting(arguments[0]);
    if (entry == nullptr) fail("there is no setting '{}'", arguments[0]);
    const std::vector<std::string> offAndOn{"0", "1"};
    const Arguments values = arguments.size() > 1 ? arguments.subspan(1) : Arguments{offAndOn};
    size_t next = 0;
    for (size_t index = 0; index + 1 < values.size() && next == 0; ++index) {
        if (isSameValue(values[index], entry->value())) next = index + 1;
    }
    assign(*entry, values[next], false);
}

void Console::run(Arguments words) const {
    if (words.empty()) return;
    const auto found = entries_.find(toLower(words[0]));
    if (found == entries_.end()) fail("unknown command '{}' (+help lists them)", words[0]);
    const Entry& entry = found->second;
    const Arguments arguments = words.subspan(1);
    if (!acceptsCount(entry.parameters, arguments.size())) {
        if (entry.parameters.empty()) fail("{} takes no arguments", entry.about.name);
        fail("usage: {} {}", entry.about.name, entry.parameters);
    }
    if (!entry.value) {
        entry.handler(arguments);
    } else if (arguments.empty()) {
        printLine(fmt::format("{} is {}", entry.about.name, entry.value()));
    } else {
        assign(entry, arguments[0], false);
    }
}

void Console::suggest(std::string_view name, const std::string& value) const {
    const Entry* entry = findSetting(name);
    if (entry == nullptr || entry->wasSet) return;
    try {
        entry->handler({&value, 1});
    } catch (const Error& error) {
        logDebug("{}", error.what());
    }
}

void Console::printHelp() const {
    for (const auto& [key, entry] : entries_) {
        if (entry.about.help.empty()) continue;
        printLine(fmt::format("{:<34} {}{}", entry.about.name + " " + entry.parameters, entry.about.help,
                              entry.value ? fmt::format(" (now {})", entry.value()) : ""));
    }
}

}  // namespace oiw::base
