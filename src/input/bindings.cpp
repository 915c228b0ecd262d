#include "input/bindings.h"

#include <array>

#include "base/letters.h"

namespace oiw::input {
namespace {

constexpr auto defaultBindings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"W", "+forward"},
    {"S", "+back"},
    {"A", "+moveleft"},
    {"D", "+moveright"},
    {"LEFTARROW", "+left"},
    {"RIGHTARROW", "+right"},
    {"UPARROW", "+lookup"},
    {"DOWNARROW", "+lookdown"},
    {"SPACE", "+gostand"},
    {"SHIFT", "+breath_sprint"},
    {"C", "togglecrouch"},
    {"CTRL", "toggleprone"},
    {"MOUSE1", "+attack"},
    {"MOUSE2", "+speed_throw"},
    {"R", "+reload"},
    {"F", "+activate"},
    {"Q", "+leanleft"},
    {"E", "+leanright"},
    {"V", "+melee"},
    {"G", "+frag"},
    {"MOUSE3", "+frag"},
    {"1", "weaponslot primary"},
    {"2", "weaponslot secondary"},
    {"MWHEELUP", "weapprev"},
    {"MWHEELDOWN", "weapnext"},
    {"4", "+smoke"},
    {"5", "+actionslot 3"},
    {"6", "+actionslot 4"},
    {"I", "+inspect"},
    {"N", "+nightvision"},
    {"B", "togglebodycam"},
    {"T", "chatmodepublic"},
    {"Y", "chatmodeteam"},
    {"Z", "mp_QuickMessage"},
    {"F1", "vote yes"},
    {"F2", "vote no"},
    {"F5", "togglethirdperson"},
    {"TAB", "+scores"},
    {"F10", "bugreport"},
    {"F11", "togglefullscreen"},
    {"`", "toggleconsole"},
});

// CoD4 has several commands for one control, and players' configurations use them all.
std::string_view usualFormOf(std::string_view commands) {
    constexpr auto forms = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"gocrouch", "togglecrouch"},
        {"+movedown", "togglecrouch"},
        {"goprone", "toggleprone"},
        {"+prone", "toggleprone"},
        {"+actionslot 1", "+nightvision"},
        {"+toggleads_throw", "+speed_throw"},
        {"+speed", "+speed_throw"},
        {"toggleads", "+speed_throw"},
        {"+sprint", "+breath_sprint"},
        {"+usereload", "+activate"},
    });
    for (const auto& [form, usual] : forms) {
        if (form == commands) return usual;
    }
    return commands;
}

}  // namespace

std::string keyName(std::string_view key) {
    return base::toUpper(key);
}

Bindings::Bindings() {
    for (const auto& [key, commands] : defaultBindings) bind(key, commands);
}

void Bindings::bind(std::string_view key, std::string_view commands) {
    if (commands.empty()) {
        bound_.erase(keyName(key));
    } else {
        bound_[keyName(key)] = commands;
    }
}

std::string Bindings::commandsOf(std::string_view key) const {
    const auto bound = bound_.find(keyName(key));
    return bound != bound_.end() ? bound->second : std::string{};
}

std::vector<std::string> Bindings::keysFor(std::string_view commands) const {
    std::vector<std::string> keys;
    for (const auto& [key, text] : bound_) {
        if (usualFormOf(text) == commands || text == commands) keys.push_back(key);
    }
    return keys;
}

std::string Bindings::keyFor(std::string_view commands) const {
    for (const auto& [key, text] : bound_) {
        if (text == commands) return key;
    }
    return {};
}

std::vector<base::Command> Bindings::press(std::string_view key) {
    const auto bound = bound_.find(keyName(key));
    if (bound == bound_.end() || releases_.contains(bound->first)) return {};
    std::vector<base::Command> commands = base::parseCommands(bound->second);
    std::vector<base::Command>& releases = releases_[bound->first];
    for (const base::Command& command : commands) {
        if (!command.words[0].starts_with('+')) continue;
        releases.push_back(command);
        releases.back().words[0][0] = '-';
    }
    return commands;
}

std::vector<base::Command> Bindings::release(std::string_view key) {
    auto held = releases_.extract(keyName(key));
    return held ? std::move(held.mapped()) : std::vector<base::Command>{};
}

std::vector<base::Command> Bindings::releaseAll() {
    std::vector<base::Command> all;
    for (const auto& [key, commands] : releases_) all.insert(all.end(), commands.begin(), commands.end());
    releases_.clear();
    return all;
}

}  // namespace oiw::input
