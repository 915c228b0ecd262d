#include "doctor/character_checks.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "base/text.h"
#include "formats/text/character_script.h"
#include "install/other_cast.h"
#include "install/zone_plan.h"
#include "sim/asset_names.h"

namespace oiw::doctor {
namespace {

using HomeFinder = std::function<std::vector<install::CastHome>(const std::string& zones)>;

// Looks where the game would, but in what the examination has kept of each zone.
class CastCheck {
public:
    explicit CastCheck(std::span<const ExaminedFile> files) {
        for (const ExaminedFile& file : files) files_[file.path] = &file;
    }

    const ExaminedFile& fileAt(const base::Path& path) const {
        const auto found = files_.find(path);
        return found != files_.end() ? *found->second : unknown_;
    }

    Report run(std::span<const sim::Character> characters, std::string_view space,
               const HomeFinder& findHomes) const {
        Report report;
        std::map<std::string, std::vector<install::CastHome>> homesByZones;
        std::set<std::string> absentZones;
        size_t listed = 0;
        size_t whole = 0;
        for (const sim::Character& character : characters) {
            if (character.game != space || character.zone.empty()) continue;
            ++listed;
            const auto [entry, isNew] = homesByZones.try_emplace(character.zone);
            if (isNew) entry->second = findHomes(character.zone);
            const std::vector<install::CastHome>& homes = entry->second;
            if (std::ranges::any_of(homes, [&](const auto& home) { return isAt(home, character); })) {
                ++whole;
            } else if (homes.empty()) {
                const std::string zone = character.zone.substr(0, character.zone.find(' '));
                absentZones.insert(zone.substr(zone.starts_with('?') ? 1 : 0));
            } else {
                noteLack(character, homes.front(), report);
            }
        }
        report.pass(Subject::Characters, whole);
        std::string summary = fmt::format("it has {} of the game's {} characters", whole, listed);
        if (!absentZones.empty()) summary += ", and lacks the zones";
        for (const std::string& zone : absentZones) summary += " " + zone;
        if (whole < listed) report.notes.insert(report.notes.begin(), {.file = "zone", .cause = summary});
        return report;
    }

private:
    // A zone that could not be read has been reported.
    void noteLack(const sim::Character& character, const install::CastHome& home, Report& report) const {
        const ExaminedFile& zone = fileAt(home.zones.front());
        if (home.isSearched) {
            report.notes.push_back(
                {.file = "zone", .cause = fmt::format("no level has the character '{}'", character.title)});
        } else if (zone.wasRead) {
            report.notes.push_back({.file = zone.shownName,
                                    .cause = fmt::format("it lacks the character '{}'", character.title)});
        }
    }

    bool isAt(const install::CastHome& home, const sim::Character& character) const {
        const auto hasModel = [&](const std::string& model) {
            return std::ranges::any_of(home.zones, [&](const base::Path& zone) {
                return fileAt(zone).wearableModels.contains(base::toLower(model));
            });
        };
        if (character.script.empty())
            return hasModel(character.body) && (character.head.empty() || hasModel(character.head));
        if (home.isSearched && !fileAt(home.zones.front()).castScripts.contains(character.script + ".gsc"))
            return false;
        const auto script = [&](const std::string& path) -> std::optional<std::string_view> {
            for (const base::Path& zone : home.zones) {
                const auto& scripts = fileAt(zone).castScripts;
                if (const auto found = scripts.find(path); found != scripts.end()) return found->second;
            }
            return std::nullopt;
        };
        try {
            return formats::readLook(character.script, character.number, {script, hasModel}).has_value();
        } catch (const base::Error&) {
            return false;
        }
    }

    std::map<base::Path, const ExaminedFile*> files_;
    ExaminedFile unknown_;
};

}  // namespace

Report examineCharacters(std::span<const sim::Character> characters, std::span<const ExaminedFile> files,
                         const install::GameFolder& cod4) {
    return CastCheck{files}.run(characters, "",
                                [&](const std::string& name) -> std::vector<install::CastHome> {
                                    const std::optional<base::Path> own = cod4.findZone(name);
                                    if (!own) return {};
                                    install::CastHome home{{*own}};
                                    for (const install::RankedZone& boot : install::bootZones) {
                                        if (const auto zone = cod4.findZone(boot.name))
                                            home.zones.push_back(*zone);
                                    }
                                    return {home};
                                });
}

Report examineCharacters(std::span<const sim::Character> characters, std::span<const ExaminedFile> files,
                         const install::OtherInstall& other) {
    const CastCheck check{files};
    Report report = check.run(characters, install::namespaceOf(*other.game),
                              [&](const std::string& zones) { return install::findHomes(other, zones); });
    const base::Path commonPath = other.findZone("common_mp").value_or(base::Path{});
    const ExaminedFile& common = check.fileAt(commonPath);
    for (const assets::AskedName& name : {sim::names::playerScript, sim::names::standing}) {
        const std::string key = assetKey(name.kind, name.name);
        if (!characters.empty() && common.wasRead && !common.held.contains(key))
            report.notes.push_back(
                {common.shownName, key, {}, "it is missing, so its soldiers move as CoD4's do"});
    }
    return report;
}

}  // namespace oiw::doctor
