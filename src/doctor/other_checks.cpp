#include "doctor/other_checks.h"

#include <algorithm>
#include <deque>
#include <set>
#include <span>

#include "assets/look_table.h"
#include "base/text.h"
#include "formats/zone/any_zone.h"
#include "install/gun_tables.h"
#include "install/other_cast.h"
#include "install/other_guns.h"
#include "install/other_maps.h"

namespace oiw::doctor {

SharedZones::SharedZones(const install::OtherInstall& install, base::Jobs& jobs) : install_{install} {
    try {
        zones_ = install::readArmoury(install, jobs);
        sharedCount_ = zones_.size();
        constexpr std::array<std::string_view, 3> kinds{"xmodel", "weapon", "stringtable"};
        const auto reportedAlready = [](const formats::ZoneError& /*fault*/) {};
        if (const auto menus = install.findZone("ui_mp"))
            zones_.push_back(formats::readKinds(*menus, kinds, {.onFault = reportedAlready}).bundle);
    } catch (const base::Error&) {
        isDamaged_ = true;
    }
}

Report SharedZones::examineGuns() const {
    Report report;
    if (isDamaged_ || zones_.empty()) return report;
    install::FileSystem files;
    install::Mount archives = install_.archives();
    archives.warnsOfDamage = false;
    files.mount(archives);
    std::set<std::string> models;
    for (const assets::Bundle& zone : zones_) {
        for (const assets::Model& model : zone.models) models.insert(base::toLower(model.name));
    }
    const auto examine = [&](const std::string& reference) {
        const std::string name = reference.substr(reference.find(':') + 1) + "_mp";
        const auto finding = [&](std::string cause) {
            return Finding{.file = "main", .asset = "weapon," + name, .cause = std::move(cause)};
        };
        try {
            const std::optional<assets::Weapon> gun = install::findOtherGun(name, files, zones_);
            if (gun) report.pass(Subject::Guns);
            if (!gun) {
                report.notes.push_back(finding("the table of guns lists it, but it is missing"));
            } else if (!gun->gunModel.empty() && !models.contains(base::toLower(gun->gunModel))) {
                report.notes.push_back(
                    finding(fmt::format("no shared zone has its model '{}'", gun->gunModel)));
            }
        } catch (const base::Error& error) {
            report.fail(Subject::Guns, finding(error.what()));
        }
    };
    assets::GunCatalogue catalogue;
    try {
        catalogue = install::readGunTables(*install_.game, zones_, files, examine);
    } catch (const base::Error& error) {
        report.fail(
            Subject::Guns,
            {.file = "zone", .cause = fmt::format("Create a Class has none of its guns: {}", error.what())});
    }
    for (const assets::CatalogueWeapon& listed : catalogue.weapons) {
        examine(listed.reference);
        for (const std::string& attachment : listed.attachments)
            examine(fmt::format("{}_{}", listed.reference, attachment));
    }
    return report;
}

Report SharedZones::examineFactions(const assets::Bundle& map, const base::Path& path,
                                    const std::string& shownName) const {
    Report report;
    if (sharedCount_ == 0) return report;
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
    for (const assets::Bundle& zone : std::span{zones_}.first(sharedCount_)) places.push_back(&zone);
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

}  // namespace oiw::doctor
