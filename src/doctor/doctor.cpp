#include "doctor/doctor.h"

#include <algorithm>
#include <atomic>

#include "base/log.h"
#include "base/text.h"
#include "doctor/character_checks.h"
#include "doctor/file_checks.h"
#include "doctor/other_checks.h"
#include "formats/zone/any_zone.h"
#include "install/content.h"
#include "install/disk.h"
#include "install/file_system.h"
#include "install/other_games.h"
#include "install/other_guns.h"
#include "install/other_maps.h"
#include "install/stock_maps.h"
#include "install/zone_plan.h"
#include "sim/level.h"

namespace oiw::doctor {
namespace {

std::vector<base::Path> entriesOf(const base::Path& folder) {
    const auto found = install::findIgnoringCase(folder);
    return found ? install::listFolder(*found) : std::vector<base::Path>{};
}

const install::Game& gameToExamine(const Request& request) {
    const base::Path& root = request.install;
    const install::Game& expected = request.game.empty() ? install::cod4 : install::gameWithId(request.game);
    if (!install::findIgnoringCase(root / "zone"))
        base::fail("{}: not an install of {}: {}", root.string(), expected.title,
                   install::isFolder(root) ? "it has no zone folder" : "there is no such folder");
    const install::Game* game = &expected;
    try {
        game = &install::identifyGame(root);
    } catch (const base::Error&) {
        // Its common_mp.ff is missing or damaged, which the report will say.
    }
    if (!request.game.empty() && *game != expected)
        base::fail("{}: it holds {}, not {}", root.string(), game->title, expected.title);
    return *game;
}

class Examination {
public:
    Examination(const Request& request, const install::Game& game, base::Jobs& jobs)
        : request_{request},
          jobs_{jobs},
          game_{install::openGameFolder(request.install, assets::Family::Game)},
          zoneFolder_{"zone/" + game_.language} {
        if (game != install::cod4) other_ = install::openOtherInstall(game, request.install);
        if (game.id == "blackops") zoneFolder_ = "zone/common";
        report_.game = game.id;
        report_.language = other_ ? other_->language : game_.language;
    }

    Report run() {
        for (const base::Path& folder : other_ ? other_->zoneFolders : std::vector{game_.root / zoneFolder_})
            addFilesIn(folder);
        stockZoneCount_ = files_.size();
        addFilesIn(game_.root / "main");
        if (!other_) addCustomFiles();
        examineFiles();
        gatherBootZones();
        if (!other_) {
            noteAbsentMaps();
            resolveNames();
        }
        resolveReferences();
        if (other_) report_.add(shared_.emplace(*other_, jobs_).examineGuns());
        loadMaps();
        report_.add(other_ ? examineCharacters(request_.characters, files_, *other_)
                           : examineCharacters(request_.characters, files_, game_));
        for (Finding& finding : report_.failures) hidePaths(finding.cause);
        for (Finding& finding : report_.notes) hidePaths(finding.cause);
        return std::move(report_);
    }

private:
    void addFilesIn(const base::Path& folder) {
        for (const base::Path& entry : entriesOf(folder)) {
            if (install::hasExtension(entry, ".ff") || install::hasExtension(entry, ".iwd"))
                files_.push_back(
                    {entry, entry.lexically_relative(game_.root).generic_string(), other_.has_value()});
        }
    }

    void addCustomFiles() {
        for (const char* shelf : {"mods", "usermaps"}) {
            for (const base::Path& folder : entriesOf(game_.root / shelf)) addFilesIn(folder);
        }
    }

    bool isStock(const ExaminedFile& file) const {
        return static_cast<size_t>(&file - files_.data()) < stockZoneCount_;
    }

    bool isSinglePlayer(const ExaminedFile& file) const {
        const std::string stem = base::toLower(file.path.stem().string());
        return isStock(file) && !stem.starts_with("mp_") && !stem.ends_with("_mp");
    }

    void step(const ExaminedFile& file, size_t count = 1) {
        if (request_.progress) request_.progress(stepsDone_ += count, stepCount_, file.shownName);
    }

    static bool isNamedAsMap(const ExaminedFile& file) {
        const std::string name = base::toLower(file.path.filename().string());
        return name.starts_with("mp_") && name.ends_with(".ff") && !name.ends_with("_load.ff") &&
               !(file.isOfOtherGame && name.ends_with("_patch.ff"));
    }

    void examineFiles() {
        // Until the zones are read, their names have to tell how many maps there are.
        stepCount_ = files_.size() + std::count_if(files_.begin(), files_.end(), isNamedAsMap);
        jobs_.forEach(files_.size(), [&](size_t index) {
            ExaminedFile& file = files_[index];
            step(file, 0);
            install::hasExtension(file.path, ".ff") ? examineZone(file) : examineArchive(file);
            step(file);
        });
        for (ExaminedFile& file : files_) {
            if (isSinglePlayer(file)) {
                for (Finding& fault : file.report.failures) report_.notes.push_back(std::move(fault));
                if (!file.report.failures.empty()) continue;
            }
            report_.add(std::move(file.report));
        }
    }

    void gatherBootZones() {
        std::vector<std::string_view> wanted{install::sharedZones.begin(), install::sharedZones.end()};
        if (!other_) {
            wanted.clear();
            for (const install::RankedZone& zone : install::bootZones) wanted.push_back(zone.name);
            wanted.push_back(install::menuZone.name);
        }
        for (const std::string_view zone : wanted) {
            const auto file = std::find_if(files_.begin(), files_.end(), [&](const ExaminedFile& each) {
                return isStock(each) &&
                       base::equalsIgnoringCase(each.path.filename().string(), fmt::format("{}.ff", zone));
            });
            if (file == files_.end()) {
                report_.fail(Subject::Zones,
                             {.file = fmt::format("{}/{}.ff", zoneFolder_, zone), .cause = "it is missing"});
                continue;
            }
            bootAssets_.insert(file->held.begin(), file->held.end());
        }
        if (other_) bootAssets_.merge(assetsOf(install::findArmoury(*other_)));
    }

    AssetKeys assetsOf(const std::vector<base::Path>& zones) const {
        AssetKeys keys;
        for (const ExaminedFile& file : files_) {
            if (std::ranges::count(zones, file.path) != 0) keys.insert(file.held.begin(), file.held.end());
        }
        return keys;
    }

    // Only a note, since an unpatched game lacks some.
    void noteAbsentMaps() {
        std::string absent;
        for (const std::string_view name : install::stockMaps) {
            if (!game_.findZone(name)) absent += fmt::format(" {}", name);
        }
        if (!absent.empty())
            report_.notes.push_back({.file = zoneFolder_, .cause = "it lacks the maps" + absent});
    }

    void resolveNames() {
        for (const assets::AskedName& name : request_.names) {
            if (name.home == assets::Home::BasePack) continue;
            const std::string key = assetKey(name.kind, name.name);
            const auto holdsIt = [&](const ExaminedFile& file) {
                return isStock(file) && file.isMap() && file.held.contains(key);
            };
            const bool inMaps = name.home == assets::Home::MapZones;
            if (bootAssets_.contains(key) || (inMaps && std::any_of(files_.begin(), files_.end(), holdsIt))) {
                report_.pass(Subject::Names);
            } else {
                report_.fail(Subject::Names,
                             {zoneFolder_, key, {}, inMaps ? "no map has it" : "no boot zone has it"});
            }
        }
    }

    // What another game's maps take from its other zones.
    static bool isScenery(std::string_view key) {
        return key.starts_with("xmodel,") || key.starts_with("material,") || key.starts_with("physpreset,");
    }

    void resolveReferences() {
        install::FileSystem disk;
        disk.mount({.folder = game_.root / "main",
                    .language = report_.language,
                    .stockArchivesOnly = !other_,
                    .warnsOfDamage = false});
        for (const ExaminedFile& file : files_) {
            if (!file.wasRead || !install::hasExtension(file.path, ".ff") || isSinglePlayer(file)) continue;
            const AssetKeys twins =
                other_ && file.isMap()
                    ? assetsOf(install::findTwinsOfMap(*other_, base::toLower(file.path.stem().string())))
                    : AssetKeys{};
            for (const std::string& key : file.referred) {
                const bool isUsed = !other_ || (file.isMap() && isScenery(key));
                if (isUsed && !bootAssets_.contains(key) && !file.held.contains(key) && !twins.contains(key))
                    report_.notes.push_back(
                        {file.shownName, key, {}, "it refers to this, which no boot zone has"});
            }
            const install::MountId own = disk.mount(
                {.folder = file.path.parent_path(), .language = game_.language, .warnsOfDamage = false});
            size_t absent = 0;
            for (const std::string& name : file.neededFiles) {
                if (const auto path = install::VirtualPath::parse(name); path && disk.contains(*path))
                    continue;
                report_.notes.push_back(
                    {file.shownName, name, {}, "it needs this file, which no archive has"});
                ++absent;
            }
            // A few may always have been absent, but so many mean that an archive is gone.
            if (isStock(file) && absent > 1 && absent * 4 > file.neededFiles.size())
                report_.fail(Subject::Archives, {.file = file.shownName,
                                                 .cause = fmt::format("the archives lack {} of its {} files",
                                                                      absent, file.neededFiles.size())});
            disk.unmount(own);
        }
    }

    // As far as a match needs it: its worlds, its collision and where players start.
    Report loadMap(const ExaminedFile& file) const {
        Report part;
        try {
            const auto reportedAlready = [](const formats::ZoneError& /*fault*/) {};
            const assets::Bundle map = formats::readScenery(file.path, {.onFault = reportedAlready}).bundle;
            install::checkMap(map, file.path);
            // What its entities name is not needed for that, so the log must not call it missing.
            const assets::Library nothing;
            for (const assets::Entity& entity : map.mapEntities.back().entities) {
                nothing.expectMissing("xmodel", entity.text("model"));
                nothing.expectMissing("weapon", entity.text("weaponinfo"));
            }
            const sim::Level level =
                sim::makeLevel(map.clipMaps.back(), map.mapEntities.back(), nothing, {assets::Weapon{}});
            if (level.spawns.empty())
                part.notes.push_back({.file = file.shownName,
                                      .cause = "it has no spawn points; they are placed when it loads"});
            part.pass(Subject::Maps);
            if (shared_) part.add(shared_->examineFactions(map, file.path, file.shownName));
        } catch (const base::Error& error) {
            part.fail(Subject::Maps,
                      {.file = file.shownName, .cause = causeIn(error.what(), file.path.string())});
        }
        return part;
    }

    void loadMaps() {
        std::vector<Report> parts(files_.size());
        jobs_.forEach(files_.size(), [&](size_t index) {
            if (isNamedAsMap(files_[index]) && !files_[index].wasRead)
                parts[index].fail(Subject::Maps,
                                  {.file = files_[index].shownName, .cause = "the map cannot be played"});
            if (other_ && isNamedAsMap(files_[index]) && files_[index].wasRead && !files_[index].isMap())
                parts[index].notes.push_back(
                    {.file = files_[index].shownName, .cause = "it is listed as a map, but holds none"});
            if (!files_[index].isMap() || isSinglePlayer(files_[index])) return;
            step(files_[index], 0);
            parts[index] = loadMap(files_[index]);
            step(files_[index]);
        });
        for (Report& part : parts) report_.add(std::move(part));
    }

    // Causes are stripped of their file's name where they arise. This catches any that names it a second
    // time.
    void hidePaths(std::string& text) const {
        const std::string root = base::printable((game_.root / "").string());
        if (!game_.root.has_relative_path()) return;
        for (size_t found = text.find(root); found != std::string::npos; found = text.find(root))
            text.erase(found, root.size());
    }

    const Request& request_;
    base::Jobs& jobs_;
    install::GameFolder game_;
    std::optional<install::OtherInstall> other_;  // unless the game is CoD4
    std::optional<SharedZones> shared_;           // of that game
    std::string zoneFolder_;
    std::vector<ExaminedFile> files_;  // those of the zone folder first
    size_t stockZoneCount_ = 0;
    AssetKeys bootAssets_;
    Report report_;
    std::atomic<size_t> stepsDone_ = 0;
    size_t stepCount_ = 0;
};

}  // namespace

std::vector<sim::Character> readCharacters(base::Jobs& jobs) {
    try {
        return sim::findCharacters(install::Content{{.install = std::nullopt}, jobs}.library());
    } catch (const base::Error& error) {
        base::logWarning("{}; no characters are looked for", error.what());
        return {};
    }
}

Report examine(const Request& request, base::Jobs& jobs) {
    Request exact = request;
    std::error_code error;
    exact.install =
        std::filesystem::absolute(install::findIgnoringCase(request.install).value_or(request.install), error)
            .lexically_normal();
    return Examination{exact, gameToExamine(exact), jobs}.run();
}

}  // namespace oiw::doctor
