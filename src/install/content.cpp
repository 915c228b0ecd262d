#include "install/content.h"

#include <algorithm>

#include "assets/asset_names.h"
#include "assets/tables.h"
#include "base/encoding.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/iwi.h"
#include "install/disk.h"
#include "install/file_system.h"
#include "install/guests.h"
#include "install/mods.h"
#include "install/other_guns.h"
#include "install/other_maps.h"
#include "install/script_files.h"
#include "install/zone_plan.h"

namespace oiw::install {
namespace {

using assets::Family;
using ZoneRole = PlannedZone::Role;

constexpr std::string_view doctorAdvice = "`openiw3-tool doctor` says what is wrong with an install";

std::optional<VirtualPath> imagePath(std::string_view name) {
    return VirtualPath::parse(fmt::format("images/{}.iwi", name));
}

void serveImages(assets::Library& library, const FileSystem& files, const OtherGames& others) {
    const auto placeOf = [&files, &others](std::string_view name) {
        const auto other = OtherName::ofAsset(name);
        return other ? std::pair{&others.files(*other->game), imagePath(other->name)}
                     : std::pair{&files, imagePath(name)};
    };
    const auto read = [placeOf](std::string_view name) -> std::optional<assets::Pixels> {
        const auto [holder, path] = placeOf(name);
        const auto file = path ? holder->read(*path) : std::nullopt;
        if (!file) return std::nullopt;
        return formats::readIwi(file->bytes, file->sourceName);
    };
    library.setPixelSource(read, [placeOf](std::string_view name) {
        const auto [holder, path] = placeOf(name);
        return path && holder->contains(*path);
    });
}

// A world's name, "maps/mp/NAME.d3dbsp", survives the renaming of a downloaded zone.
std::string mapNameOf(const assets::GfxWorld& world) {
    const std::string file = world.name.substr(world.name.find_last_of("/\\") + 1);
    return base::printable(base::toLower(file.substr(0, file.rfind('.'))));
}

bool isInstallsOwn(const PlannedZone& zone) {
    return zone.rank.family == Family::Game && (zone.role == ZoneRole::Boot || zone.role == ZoneRole::Menus);
}

void warnOfMissingZones(const GameFolder& game, const ContentRequest& request) {
    std::string missing;
    for (const RankedZone& zone : bootZones) {
        if (!game.findZone(zone.name))
            missing += fmt::format("{}{}.ff", missing.empty() ? "" : ", ", zone.name);
    }
    if (missing.empty()) return;
    base::logWarning("{}: zone/{} lacks {}; the base pack fills in. {}", game.root.string(), game.language,
                     missing, doctorAdvice);
    if (request.onInstallFailure)
        request.onInstallFailure(game.root, fmt::format("zone/{} lacks {}", game.language, missing));
}

// What a change of map replaces: the map with its load screen and files, or else the menus.
struct Stage {
    std::vector<assets::LayerId> layers;
    std::optional<MountId> mount;
    std::unique_ptr<FileSystem> sources;  // the editor's folder, for a map that lies in its maps/mp
    std::string mapName;
    std::optional<base::Path> customMapFile;
    const assets::GfxWorld* world = nullptr;
    const assets::ClipMap* clipMap = nullptr;
    const assets::MapEntities* entities = nullptr;
};

}  // namespace

struct Content::State {
    std::vector<GameFolder> games;  // the base pack, then any install
    bool usesInstall = false;
    std::optional<base::Path> mod;
    SourceCompiler compileSource;
    FailureListener onInstallFailure;
    FileSystem files;
    OtherGames others;
    assets::Library library;
    Stage stage;
    std::optional<Guests> guests;
    int borrowedRank = guestRank;

    std::optional<MapFile> planStage(ZonePlan& plan, const std::optional<std::string>& wanted) const {
        if (!wanted) {
            for (const GameFolder& game : games) {
                if (game.family == Family::BasePack || usesInstall) planMenus(plan, game);
            }
            return std::nullopt;
        }
        if (OtherName::ofMap(*wanted)) return std::nullopt;
        MapFile map = findMap(*wanted, games, mod);
        if (hasExtension(map.path, ".map")) {
            if (!compileSource) base::fail("{}: a Radiant source must be compiled first", map.path.string());
            map.path = compileSource(map.path);
        }
        planMap(plan, map);
        return map;
    }

    // Adds nothing unless another game's map is wanted. Throws if that does not load.
    void addOtherMap(ZonePlan& plan, const std::optional<std::string>& wanted, base::Jobs& jobs) const {
        if (const auto map = wanted ? OtherName::ofMap(*wanted) : std::nullopt)
            plan.push_back({.role = ZoneRole::Map,
                            .rank = {Family::Game, mapRank},
                            .bundle = readOtherMap(others, *map, jobs)});
    }

    std::optional<FoundFile> findLoadingPicture(const std::string& map, const std::string& language) const {
        const auto other = OtherName::ofMap(map);
        const auto path = imagePath("loadscreen_" + (other ? other->name : map));
        if (!path) return std::nullopt;
        if (other) return others.files(*other->game).read(*path);
        FileSystem beside;
        beside.mount({.folder = findMap(map, games, mod).path.parent_path(), .language = language});
        return beside.read(*path);
    }

    // The install's maps and their images stay within reach: the base pack stands in for what they borrow.
    void dropInstallIfFailed(ZonePlan& plan, const ContentRequest& request) {
        const auto failed = std::find_if(plan.begin(), plan.end(), [](const PlannedZone& zone) {
            return isInstallsOwn(zone) && !zone.failure.empty();
        });
        if (failed == plan.end()) return;
        base::logWarning("{}; going on with the base pack. {}", failed->failure, doctorAdvice);
        if (request.onInstallFailure) request.onInstallFailure(games.back().root, failed->failure);
        std::erase_if(plan, isInstallsOwn);
        usesInstall = false;
    }

    // A load screen is not worth a match.
    void refuseFailures(ZonePlan& plan, const std::optional<MapFile>& map) const {
        for (const PlannedZone& zone : plan) {
            if (zone.failure.empty() || zone.role == ZoneRole::LoadScreen) continue;
            const bool isStock = zone.role == ZoneRole::Map && map->family == Family::Game && map->isStock;
            if (isStock && onInstallFailure) onInstallFailure(games.back().root, zone.failure);
            if (isStock) base::fail("{}. {}", zone.failure, doctorAdvice);
            throw base::Error{zone.failure};
        }
        for (const PlannedZone& zone : plan) {
            if (!zone.failure.empty()) base::logWarning("{}; going on without it", zone.failure);
        }
    }

    void mountLastingFolders() {
        for (const GameFolder& game : games) {
            for (const char* folder : {"players", "main"}) {
                files.mount({.folder = game.root / folder,
                             .family = game.family,
                             .language = game.language,
                             .stockArchivesOnly = true});
            }
        }
    }

    void adopt(ZonePlan plan, const std::optional<MapFile>& map) {
        for (const assets::LayerId layer : stage.layers) library.remove(layer);
        if (stage.mount) files.unmount(*stage.mount);
        stage = {};

        for (PlannedZone& zone : plan) {
            if (zone.role == ZoneRole::Map) {
                // Moving the bundle leaves its assets where they are.
                stage.world = &zone.bundle.gfxWorlds.back();
                stage.clipMap = &zone.bundle.clipMaps.back();
                stage.entities = &zone.bundle.mapEntities.back();
                stage.mapName = mapNameOf(*stage.world);
            }
            const assets::LayerId layer = library.add(std::move(zone.bundle), zone.rank);
            if (zone.role != ZoneRole::Boot && zone.role != ZoneRole::Mod) stage.layers.push_back(layer);
        }
        if (!map || map->isStock) return;
        stage.customMapFile = map->path;
        stage.mount = files.mount({.folder = map->path.has_parent_path() ? map->path.parent_path() : ".",
                                   .family = map->family,
                                   .language = games.back().language});
        const base::Path folder = std::filesystem::absolute(map->path).parent_path();
        if (!base::toLower(folder.generic_string()).ends_with("/maps/mp")) return;
        stage.sources = std::make_unique<FileSystem>();
        stage.sources->mount({.folder = folder.parent_path().parent_path(), .stockArchivesOnly = true});
    }

    bool modHasRules(const ZonePlan& plan) const {
        for (const PlannedZone& zone : plan) {
            const auto isRules = [](const assets::RawFile& file) { return isRulesScript(file.name); };
            if (zone.role == ZoneRole::Mod && std::ranges::any_of(zone.bundle.rawFiles, isRules)) return true;
        }
        const auto folder = VirtualPath::parse("maps/mp/gametypes");
        return folder && std::ranges::any_of(files.list(*folder), [](const VirtualPath& file) {
                   return isRulesScript(file.text());
               });
    }
};

Content::Content(const ContentRequest& request, base::Jobs& jobs) : state_{std::make_unique<State>()} {
    State& state = *state_;
    state.games.push_back(openGameFolder(request.basePack, Family::BasePack));
    if (request.install) state.games.push_back(openGameFolder(*request.install, Family::Game));
    state.onInstallFailure = request.onInstallFailure;
    state.compileSource = request.compileSource;
    state.usesInstall = request.install.has_value();
    const bool wantsOtherGuns = OtherName::ofAsset(request.mod).has_value();
    if (!request.mod.empty() && !wantsOtherGuns) state.mod = findMod(request.mod, state.games);

    ZonePlan plan;
    for (const GameFolder& game : state.games) planBootZones(plan, game);
    if (state.mod) planMod(plan, *state.mod);
    const std::optional<MapFile> map = state.planStage(plan, request.map);

    // Opening an install's archives takes about as long as one of its zones.
    jobs.forEach(2, [&](size_t job) { job == 0 ? readZones(plan, jobs) : state.mountLastingFolders(); });
    state.dropInstallIfFailed(plan, request);
    state.refuseFailures(plan, map);
    state.addOtherMap(plan, request.map, jobs);

    if (!state.games.front().findZone("common_mp"))
        base::logWarning("the base pack is missing from {}", request.basePack.string());
    if (state.usesInstall) {
        base::logInfo("using {} in {} ({})", cod4.title, request.install->string(),
                      state.games.back().language);
        warnOfMissingZones(state.games.back(), request);
    }
    if (state.mod) {
        base::logInfo("using the mod in {}", state.mod->string());
        state.files.mount({.folder = *state.mod, .language = state.games.back().language});
        state.library.add({.weapons = readWeaponFiles(state.files)}, {Family::Game, weaponFileRank});
        if (state.modHasRules(plan))
            base::logWarning("{}: this mod's own rules (its scripts in maps/mp/gametypes) are not run. Its "
                             "weapons and other assets are used, under the standard rules",
                             state.mod->string());
    }
    if (wantsOtherGuns) {
        for (assets::Bundle& guns : readOtherGuns(state.others, request.mod, jobs))
            state.library.add(std::move(guns), {Family::Game, modZone.rank});
    }
    state.adopt(std::move(plan), map);
    serveImages(state.library, state.files, state.others);
    state.guests.emplace(state.library, state.usesInstall ? std::optional{state.games.back()} : std::nullopt,
                         state.others);
}

Content::~Content() = default;

void Content::changeMap(const std::optional<std::string>& map, base::Jobs& jobs) {
    ZonePlan plan;
    const std::optional<MapFile> file = state_->planStage(plan, map);
    readZones(plan, jobs);
    state_->refuseFailures(plan, file);
    state_->addOtherMap(plan, map, jobs);
    state_->adopt(std::move(plan), file);
}

const assets::Library& Content::library() const {
    return state_->library;
}

const FileSystem& Content::files() const {
    return state_->files;
}

std::optional<FoundFile> Content::findScript(std::string_view path, bool looseFirst) const {
    ScriptPlaces places{state_->library, {&state_->files}, looseFirst};
    if (state_->stage.sources) places.folders.push_back(state_->stage.sources.get());
    try {
        return install::findScript(path, places);
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
        return std::nullopt;
    }
}

bool Content::usesInstall() const {
    return state_->usesInstall;
}

const std::string& Content::language() const {
    return (state_->usesInstall ? state_->games.back() : state_->games.front()).language;
}

std::vector<std::string> Content::maps(MapForms forms) const {
    std::vector<std::string> names = listMaps(state_->games, state_->mod, forms);
    for (std::string& name : state_->others.maps()) names.push_back(std::move(name));
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::vector<std::string> Content::mods() const {
    std::vector<std::string> names;
    const auto folder = findIgnoringCase(state_->games.back().root / "mods");
    for (const base::Path& entry : folder ? listFolder(*folder) : std::vector<base::Path>{}) {
        if (isFolder(entry)) names.push_back(entry.filename().string());
    }
    return names;
}

// The map's zones are not read: any 2D material will do for the image.
void Content::addLoadingPicture(const std::string& map) {
    const std::string name = "loadscreen_" + map;
    const auto* plain = library().find<assets::Material>("white", Family::BasePack);
    if (plain == nullptr || library().find<assets::Material>(name) != nullptr) return;
    try {
        const auto file = state_->findLoadingPicture(map, language());
        if (!file) return;
        assets::Bundle picture{.images = {{name, formats::readIwi(file->bytes, file->sourceName)}},
                               .materials = {*plain}};
        picture.materials[0].name = picture.materials[0].colourMap.image = name;
        state_->library.add(std::move(picture), {Family::Game, loadScreenRank});
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
    }
}

Guests& Content::guests() const {
    return *state_->guests;
}

void Content::addBorrowed(assets::Bundle parts) const {
    state_->library.add(std::move(parts), {Family::Game, --state_->borrowedRank});
}

const OtherGames& Content::otherGames() const {
    return state_->others;
}

std::string Content::describeMaps() const {
    constexpr size_t titleColumn = 3;
    std::string text;
    for (const std::string& name : maps()) {
        const std::string_view key = lookUp(library(), assets::names::mapsTable, 0, name, titleColumn);
        const std::string line = fmt::format("{:24} {}", name, base::toUtf8(localized(library(), key)));
        text += base::printable(base::trim(line)) + '\n';
    }
    return text;
}

const std::string& Content::mapName() const {
    return state_->stage.mapName;
}

const std::optional<base::Path>& Content::customMapFile() const {
    return state_->stage.customMapFile;
}

const std::optional<base::Path>& Content::modFolder() const {
    return state_->mod;
}

const assets::GfxWorld& Content::world() const {
    OIW_ASSERT(state_->stage.world != nullptr);
    return *state_->stage.world;
}

const assets::ClipMap& Content::clipMap() const {
    OIW_ASSERT(state_->stage.clipMap != nullptr);
    return *state_->stage.clipMap;
}

const assets::MapEntities& Content::entities() const {
    OIW_ASSERT(state_->stage.entities != nullptr);
    return *state_->stage.entities;
}

}  // namespace oiw::install
