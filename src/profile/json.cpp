#include "profile/json.h"

#include <nlohmann/json.hpp>

#include "base/byte_reader.h"
#include "base/encoding.h"
#include "base/error.h"
#include "profile/match_fields.h"
#include "profile/store.h"
#include "sim/card.h"

namespace oiw::profile {
namespace {

using Json = nlohmann::json;

constexpr std::string_view jsonFormat = "openiw3-profile";
constexpr int jsonVersion = 1;
constexpr size_t largestExport = size_t{128} << 20;

class JsonReader {
public:
    explicit JsonReader(std::string_view source) : source_{source} {}

    SavedProfile read(std::string_view text) const {
        const Json document = parse(text);
        if (!document.is_object() || document.value("format", Json{}) != jsonFormat)
            base::fail("{}: not an OpenIW3 profile", source_);
        const int64_t version = number(document.value("version", Json{}), "version");
        if (version < 1 || version > jsonVersion)
            base::fail("{}: a profile of version {}; this game reads version {}", source_, version,
                       jsonVersion);
        SavedProfile profile{
            sim::cutToLetters(string(document.value("name", Json{}), "name"), maxProfileLetters, SIZE_MAX)};
        require(!profile.name.empty(), "name", "is empty");
        for (const auto& part : member(document, "parts", emptyObject_).items())
            readPart(part.key(), part.value(), profile);
        return profile;
    }

private:
    // Brackets are counted first, since a parser that watches the depth is slow on long lists.
    void limitNesting(std::string_view text) const {
        constexpr int deepest = 16;
        int depth = 0;
        bool quoted = false;
        for (size_t index = 0; index < text.size(); ++index) {
            const char letter = text[index];
            if (letter == '\\') ++index;
            if (letter == '"') quoted = !quoted;
            if (!quoted && (letter == ']' || letter == '}')) --depth;
            if (!quoted && (letter == '[' || letter == '{') && ++depth > deepest)
                base::fail("{}: nested more than {} deep", source_, deepest);
        }
    }

    Json parse(std::string_view bytes) const try {
        const std::string text = base::toUtf8(bytes);
        limitNesting(text);
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        base::fail("{}: {:.200}", source_, cause.substr(cause.find("] ") + 2));
    }

    void require(bool holds, std::string_view key, std::string_view fault) const {
        if (!holds) base::fail("{}: \"{:.80}\" {}", source_, key, fault);
    }

    // `absent` is of the kind that it must be.
    const Json& member(const Json& parent, const char* key, const Json& absent) const {
        const auto found = parent.find(key);
        if (found == parent.end()) return absent;
        require(found->type() == absent.type(), key,
                absent.is_array() ? "is not a list" : "is not an object");
        return *found;
    }

    int64_t number(const Json& value, std::string_view key) const {
        if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
        require(value.is_number_integer(), key, "is not a whole number");
        require(std::abs(value.get<double>()) <= static_cast<double>(largestNumber), key, "is out of range");
        return value.get<int64_t>();
    }

    std::string string(const Json& value, std::string_view key) const {
        require(value.is_string(), key, "is not a text");
        require(value.get_ref<const std::string&>().size() <= maxTextBytes, key, "is too long");
        return value.get<std::string>();
    }

    PlayedMatch readMatch(const Json& entry) const {
        require(entry.is_object(), "matches", "holds something that is not an object");
        PlayedMatch match;
        forEachField(match, [&](const char* key, auto& field) {
            const auto value = entry.find(key);
            if (value == entry.end()) return;
            if constexpr (isNumberField<decltype(field)>) {
                require(setField(field, number(*value, key)), key, "is out of range");
            } else {
                require(setField(field, string(*value, key)), key, "is an unknown word");
            }
        });
        return match;
    }

    void readPart(const std::string& name, const Json& part, SavedProfile& profile) const {
        require(part.is_object(), name, "is not an object");
        for (const auto& entry : member(part, "numbers", emptyObject_).items())
            profile.sheets[name].numbers[entry.key()] = number(entry.value(), entry.key());
        for (const auto& entry : member(part, "texts", emptyObject_).items())
            profile.sheets[name].texts[entry.key()] = string(entry.value(), entry.key());
        for (const Json& entry : member(part, "matches", emptyList_))
            profile.matches[name].push_back(readMatch(entry));
    }

    std::string_view source_;
    Json emptyObject_ = Json::object();
    Json emptyList_ = Json::array();
};

Json jsonOf(const PlayedMatch& match) {
    Json entry;
    forEachField(match, [&](const char* key, const auto& field) {
        if constexpr (isNumberField<decltype(field)>) {
            entry[key] = field;
        } else {
            entry[key] = fieldText(field);
        }
    });
    return entry;
}

}  // namespace

std::string toJson(const SavedProfile& profile) {
    Json parts = Json::object();
    for (const auto& [name, sheet] : profile.sheets)
        parts[name] = {{"numbers", sheet.numbers}, {"texts", sheet.texts}};
    for (const auto& [name, matches] : profile.matches) {
        for (const PlayedMatch& match : matches) parts[name]["matches"].push_back(jsonOf(match));
    }
    const Json document{{"format", jsonFormat},
                        {"version", jsonVersion},
                        {"name", profile.name},
                        {"parts", std::move(parts)}};
    return document.dump(1, '\t', false, Json::error_handler_t::replace) + '\n';
}

SavedProfile fromJson(std::string_view text, std::string_view source) {
    return JsonReader{source}.read(text);
}

void exportProfile(const Store& store, std::string_view name, const base::Path& file) {
    base::writeFile(file, base::asBytes(toJson(store.read(name))));
}

std::string importProfile(Store& store, const base::Path& file) {
    const base::Bytes bytes = base::readFile(file, largestExport);
    return store.add(fromJson(base::asText(bytes.bytes()), file.string()));
}

}  // namespace oiw::profile
