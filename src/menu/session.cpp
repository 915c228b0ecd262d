#include "menu/session.h"

#include "assets/text_assets.h"
#include "base/error.h"
#include "base/log.h"
#include "base/text.h"

namespace oiw::menu {
namespace {

constexpr size_t mostVariables = 4096;
constexpr size_t longestVariable = 4096;
constexpr size_t mostWarnings = 256;

std::optional<std::string> hostVariable(const Session& session, const Realm& realm, const std::string& key) {
    if (&realm == &session.sandboxRealm && session.host.isPrivate(key)) return std::nullopt;
    return session.host.variable(key);
}

}  // namespace

void store(Variables& variables, std::string_view name, Value value) {
    const std::string key = base::toLower(name.substr(0, longestVariable));
    if (auto* text = std::get_if<std::string>(&value); text != nullptr && text->size() > longestVariable)
        text->resize(longestVariable);
    if (variables.size() < mostVariables || variables.contains(key)) variables[key] = std::move(value);
}

std::string Session::variable(const Realm& realm, std::string_view name) const {
    const std::string key = base::toLower(name);
    const auto kept = realm.variables.find(key);
    return kept != realm.variables.end() ? toText(kept->second)
                                         : hostVariable(*this, realm, key).value_or("");
}

bool Session::hasVariable(const Realm& realm, std::string_view name) const {
    const std::string key = base::toLower(name);
    return realm.variables.contains(key) || hostVariable(*this, realm, key);
}

void Session::setVariable(Realm& realm, std::string_view name, const std::string& value) {
    const std::string key = base::toLower(name);
    if (&realm == &playerRealm && host.variable(key)) {
        attempt([&] { host.setVariable(key, value); });
    } else {
        store(realm.variables, key, value);
    }
}

// Mods borrow most of their strings from the retail game. Without it, MENU_JOIN_GAME reads "Join Game".
std::string Session::localized(std::string_view key) const {
    if (const auto* string = library.find<assets::LocalizedString>(key))
        return decode(string->text, options.codePage);
    const size_t prefix = key.find('_');
    if (prefix == std::string_view::npos || base::toLower(key).starts_with("null_"))
        return prefix == std::string_view::npos ? decode(key, options.codePage) : "";
    std::string words;
    for (const std::string_view word : base::split(key.substr(prefix + 1), '_')) {
        if (!word.empty())
            words.append(words.empty() ? "" : " ").append(1, word[0]).append(base::toLower(word.substr(1)));
    }
    return decode(words, options.codePage);
}

std::string Session::readable(std::string_view text) const {
    return text.starts_with('@') ? localized(text.substr(1)) : decode(text, options.codePage);
}

void Session::warnOnce(const std::string& message) {
    if (warned.size() < mostWarnings && warned.insert(message).second)
        base::logWarning("{}", base::printable(message));
}

void Session::noteUnknown(const Panel& panel, std::string_view kind, std::string_view name) {
    const std::string what = base::printable(fmt::format("{} {}", kind, base::toLower(name)));
    if (unknown.size() < mostWarnings && unknown.insert(what).second)
        base::logWarning("the menu '{}': skipped the unknown {}", base::printable(panel.menu.name), what);
}

void Session::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const base::Error& error) {
        warnOnce(error.what());
    }
}

}  // namespace oiw::menu
