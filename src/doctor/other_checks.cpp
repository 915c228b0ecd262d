#include "doctor/other_checks.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "assets/look_table.h"
#include "base/text.h"
#include "formats/text/character_script.h"
#include "formats/zone/any_zone.h"
#include "install/gun_tables.h"
#include "install/other_cast.h"
#include "install/other_guns.h"
#include "install/other_maps.h"

namespace oiw::doctor {

SharedZones::SharedZones(const install::OtherInstall& install, base::Jobs& jobs) : install_{install} {
    try {
        zones_ = install::readArmoury(install, jobs);
    } catch (const base::Error&) {
        zones_.clear();
    }
}

Report SharedZones::examineGuns() const {
    Report report;
    if (zones_.empty()) return report;
    install::FileSystem files;
    install::Mount archives = install_.archives();
    archives.warnsOfDamage = false;
    files.mount(archives);
    assets::GunCatalogue catalogue;
    try {
        catalogue = install::readGunTables(*install_.game, zones_, files);
    } catch (const base::Error& error) {
        report.fail(
            Subject::Guns,
            {.file = "zone", .cause = fmt::format("Create a Class has none of its guns: {}", error.what())});
    }
    for (const assets::CatalogueWeapon& listed : catalogue.weapons) {
        const std::string name = listed.reference.substr(listed.reference.find(':') + 1) + "_mp";
        try {
            if (!install::findOtherGun(name, files, zones_)) base::fail("it is missing");
            report.pass(Subject::Guns);
        } catch (const base::Error& error) {
            report.fail(Subject::Guns, {.file = "main", .asset = "weapon," + name, .cause = error.what()});
        }
    }
    return report;
}

Report SharedZones::examineFactions(const assets::Bundle& map, const base::Path& path,
                                    const std::string& shownName) const {
    Report report;
    if (zones_.empty()) return report;
    std::deque<assets::Bundle> twins;
    std::vector<const assets::Bundle*> places{&map};
    try {
        const auto reportedAlready = [](const formats::ZoneError& /*fault*/) {};
        for (const base::Path& twin : install::findTwinsOfMap(install_, base::toLower(path.stem().string())))
            places.push_back(
                &twins.emplace_back(formats::readScenery(twin, {.onFault = reportedAlready}).bundle));
    } catch (const base::Error&) {
        return report;  // the check of that zone says why
    }
    for (const assets::Bundle& zone : zones_) places.push_back(&zone);
    const assets::Bundle teams = install::readFactions(*install_.game, places);
    const auto isDressed = [&](size_t team) {
        return std::ranges::count(teams.stringTables, assets::uniformName(team, 0),
                                  &assets::StringTable::name) != 0;
    };
    if (isDressed(0) && isDressed(1)) {
        report.pass(Subject::Factions);
    } else {
        report.notes.push_back(
            {.file = shownName, .cause = "a team's soldiers were not found; CoD4's stand in"});
    }
    return report;
}

size_t countCharacters(const assets::Bundle& zone) {
    std::map<std::string, std::string_view> scripts;
    for (const assets::RawFile& file : zone.rawFiles)
        scripts[base::toLower(file.name)] = base::asText(file.content.bytes());
    std::set<std::string> models;
    for (const assets::Model& model : zone.models) models.insert(base::toLower(model.name));
    const formats::LookSources sources{[&](const std::string& path) {
                                           return scripts.contains(path) ? std::optional{scripts.at(path)}
                                                                         : std::nullopt;
                                       },
                                       [&](const std::string& model) { return models.contains(model); }};
    const auto isCharacter = [&](const auto& script) {
        const std::string& path = script.first;
        try {
            return path.starts_with("character/") && path.ends_with(".gsc") &&
                   formats::readLook(path.substr(0, path.rfind('.')), 0, sources).has_value();
        } catch (const base::Error&) {
            return false;
        }
    };
    return static_cast<size_t>(std::ranges::count_if(scripts, isCharacter));
}

}  // namespace oiw::doctor
