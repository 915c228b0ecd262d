#include "mapc/scripts.h"

#include <algorithm>
#include <set>

#include "base/text.h"

namespace oiw::mapc {
namespace {

constexpr size_t maxScriptNames = 4096;

constexpr std::string_view mainScriptForm = R"(main()
{{
{4}	maps\mp\_load::main();
	maps\mp\_compass::setupMiniMap("compass_map_{0}");

	game["allies"] = "{1}";
	game["axis"] = "{2}";
	game["attackers"] = "allies";
	game["defenders"] = "axis";
	game["allies_soldiertype"] = "{3}";
	game["axis_soldiertype"] = "{3}";
}}
)";

bool isGamesScript(std::string_view name) {
    return name.starts_with("maps/mp/_") || name.starts_with("maps/mp/gametypes/") ||
           name.starts_with("common_scripts/") || name.starts_with("codescripts/");
}

// A script names another by its path, with backslashes and without the extension.
std::set<std::string> scriptsNamedIn(std::string_view script) {
    std::string text = base::toLower(script);
    for (char& letter : text) {
        const bool isOfPath =
            (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
        if (!isOfPath) letter = letter == '\\' ? '/' : ' ';
    }
    std::set<std::string> names;
    for (const std::string_view word : base::words(text)) {
        if (word.find('/') != std::string_view::npos) names.insert(fmt::format("{}.gsc", word));
    }
    return names;
}

}  // namespace

assets::RawFile textFile(std::string name, std::string_view text) {
    return {std::move(name), base::Bytes{std::vector<uint8_t>{text.begin(), text.end()}}};
}

assets::RawFile mainScript(std::string_view mapName, std::string_view soldiers, std::string_view firstLines) {
    const bool isDesert = soldiers == "desert";
    return textFile(fmt::format("maps/mp/{}.gsc", mapName),
                    fmt::format(mainScriptForm, mapName, isDesert ? "marines" : "sas",
                                isDesert ? "opfor" : "russian", soldiers, firstLines));
}

std::vector<assets::RawFile> gatherScripts(const std::string& mapName, const SourceFiles& files,
                                           const Warn& warn) {
    std::vector<std::string> names{
        fmt::format("maps/mp/{}.gsc", mapName), fmt::format("maps/mp/{}_fx.gsc", mapName),
        fmt::format("maps/createfx/{}_fx.gsc", mapName), fmt::format("maps/createart/{}_art.gsc", mapName),
        fmt::format("vision/{}.vision", mapName)};
    const size_t optionalCount = names.size();
    std::vector<assets::RawFile> scripts;
    for (size_t next = 0; next < names.size(); ++next) {
        const std::string name = names[next];
        // In ../raw, such names are the Mod Tools' own scripts.
        const bool mayBeGames = isGamesScript(name);
        const auto read = [&](std::string_view path) {
            return mayBeGames ? files.readOwn(path) : files.read(path);
        };
        auto file = read(name);
        if (!file && name.starts_with("maps/mp/")) file = read(name.substr(name.rfind('/') + 1));
        if (!file && next == 0) scripts.push_back(mainScript(mapName));
        if (!file && next >= optionalCount && !mayBeGames && name.starts_with("maps/"))
            warn(fmt::format("no script '{}', which the map's scripts name", name));
        if (!file) continue;
        scripts.push_back({name, file->bytes});
        for (const std::string& other : scriptsNamedIn(base::asText(file->bytes.bytes()))) {
            if (std::find(names.begin(), names.end(), other) == names.end()) names.push_back(other);
            if (names.size() > maxScriptNames)
                base::fail("{}: the scripts name more than {} others", file->sourceName, maxScriptNames);
        }
    }
    return scripts;
}

}  // namespace oiw::mapc
