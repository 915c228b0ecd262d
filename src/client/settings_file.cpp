#include "client/settings_file.h"

#include <nlohmann/json.hpp>

#include "base/byte_reader.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "input/bindings.h"

namespace oiw::client {
namespace {

using Document = nlohmann::json;
using Spelling = std::string (*)(std::string_view);

constexpr size_t largestSettingsFile = size_t{4} << 20;
// Writing JSON recurses.
constexpr int deepestNesting = 32;

Document parseDocument(std::string_view text, std::string_view source) {
    const auto limitDepth = [&](int depth, Document::parse_event_t /*event*/, const Document& /*value*/) {
        if (depth > deepestNesting) base::fail("{}: nested more than {} deep", source, deepestNesting);
        return true;
    };
    Document document;
    try {
        document = Document::parse(base::toUtf8(text), limitDepth);
    } catch (const Document::exception& error) {
        const std::string_view cause = error.what();
        base::fail("{}: {:.200}", source, cause.substr(cause.find("] ") + 2));
    }
    const Document version = document.is_object() ? document.value("version", Document{}) : Document{};
    if (!version.is_number_unsigned() || version < 1 || version > std::numeric_limits<int>::max())
        base::fail("{}: it has no version", source);
    return document;
}

// Someone who edits the file may well leave the quotes off a number.
SavedSettings::Section readSection(const Document& document, const char* name, Spelling spelled,
                                   std::string_view source) {
    const Document section = document.value(name, Document::object());
    if (!section.is_object()) base::fail("{}: \"{}\" is not an object", source, name);
    SavedSettings::Section entries;
    for (const auto& entry : section.items()) {
        const Document& value = entry.value();
        if (value.is_string()) entries[spelled(entry.key())] = value.get<std::string>();
        if (value.is_number()) entries[spelled(entry.key())] = value.dump();
        if (value.is_boolean()) entries[spelled(entry.key())] = value.get<bool>() ? "1" : "0";
    }
    return entries;
}

void applyChanges(const SavedSettings::Section& before, const SavedSettings::Section& now, Spelling spelled,
                  Document& section) {
    const auto differs = [&](const std::string& name) {
        const auto old = before.find(name);
        const auto fresh = now.find(name);
        if (old == before.end() || fresh == now.end()) return (old == before.end()) != (fresh == now.end());
        return old->second != fresh->second;
    };
    if (section.is_null()) section = Document::object();
    for (auto entry = section.begin(); entry != section.end();)
        entry = differs(spelled(entry.key())) ? section.erase(entry) : std::next(entry);
    for (const auto& [name, value] : now) {
        if (differs(name)) section[base::toUtf8(name)] = base::toUtf8(value);
    }
}

base::Path unusedNameBeside(const base::Path& path) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        base::Path name = base::Path{path} += fmt::format(".damaged-{}", number);
        if (!std::filesystem::exists(name, ignored)) return name;
    }
}

}  // namespace

SavedSettings parseSettings(std::string_view text, std::string_view source) {
    const Document document = parseDocument(text, source);
    const int version = document["version"].get<int>();
    // Its sections may mean something else, and it is not damaged for that.
    if (version > settingsVersion) return {.version = version};
    return {version, readSection(document, "settings", base::toLower, source),
            readSection(document, "bindings", input::keyName, source)};
}

SettingsFile::SettingsFile(base::Path path) : path_{std::move(path)} {
    if (path_.empty()) return;
    try {
        if (const auto text = readOrSetAside()) written_ = entries_ = parseSettings(*text, path_.string());
    } catch (const base::Error& error) {
        base::logWarning("{}; the default settings apply", error.what());
    }
    if (entries_.version > settingsVersion) {
        base::logWarning("{}: a newer OpenIW3 wrote it (version {}); it is neither used nor changed",
                         path_.string(), entries_.version);
    }
}

std::optional<std::string> SettingsFile::readOrSetAside() const {
    std::error_code error;
    if (!std::filesystem::exists(path_, error) && !error) return std::nullopt;
    const base::Bytes bytes = base::readFile(path_, largestSettingsFile);
    const std::string_view text = base::asText(bytes.bytes());
    try {
        parseSettings(text, path_.string());
        return std::string{text};
    } catch (const base::Error& damage) {
        const base::Path aside = unusedNameBeside(path_);
        std::filesystem::rename(path_, aside, error);
        if (error) base::fail("{}; it cannot be set aside: {}", damage.what(), error.message());
        base::logWarning("{}; it is kept as {}", damage.what(), aside.filename().string());
        return std::nullopt;
    }
}

void SettingsFile::save() {
    if (path_.empty() || (entries_.settings == written_.settings && entries_.bindings == written_.bindings))
        return;
    try {
        const std::optional<std::string> text = readOrSetAside();
        Document document =
            text ? parseDocument(*text, path_.string()) : Document{{"version", settingsVersion}};
        if (document["version"] > settingsVersion) base::fail("{}: a newer OpenIW3 wrote it", path_.string());
        if (!text) written_ = {};
        applyChanges(written_.settings, entries_.settings, base::toLower, document["settings"]);
        applyChanges(written_.bindings, entries_.bindings, input::keyName, document["bindings"]);
        const std::string saved = document.dump(4, ' ', false, Document::error_handler_t::replace) + '\n';
        // Through a link, so that the file that it leads to is replaced in one step too.
        std::error_code error;
        const base::Path target = std::filesystem::weakly_canonical(path_, error);
        base::writeFile(error ? path_ : target, base::asBytes(saved));
        written_ = entries_;
    } catch (const base::Error& error) {
        if (std::exchange(lastFailure_, error.what()) != error.what())
            base::logWarning("{}; the settings are not saved", error.what());
    }
}

}  // namespace oiw::client
