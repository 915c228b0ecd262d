#include "install/other_cast.h"

#include <algorithm>
#include <deque>
#include <iterator>
#include <set>

#include "assets/look_table.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/text/character_script.h"
#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/detach.h"

namespace oiw::install {
namespace {

struct TeamFaction {
    std::string_view space;
    size_t team;
    std::string_view name;
};

constexpr auto teamFactions = std::to_array<TeamFaction>({
    {"t4", 0, "usa_raider"},       {"t4", 0, "rus_guard"},         {"t4", 1, "jap_impinf"},
    {"t4", 1, "ger_hnrgd"},        {"t5", 0, "usa_cia"},           {"t5", 0, "usa_ciawin"},
    {"t5", 0, "usa_sog"},          {"t5", 0, "cub_rebels"},        {"t5", 1, "rus_spet"},
    {"t5", 1, "rus_spetwin"},      {"t5", 1, "vtn_nva"},           {"t5", 1, "cub_tropas"},
    {"iw4", 0, "us_army"},         {"iw4", 0, "seal_udt"},         {"iw4", 0, "tf141_desert"},
    {"iw4", 0, "tf141_forest"},    {"iw4", 0, "tf141_arctic"},     {"iw4", 0, "socom"},
    {"iw4", 1, "opforce_comp"},    {"iw4", 1, "opforce_airborne"}, {"iw4", 1, "opforce_arctic"},
    {"iw4", 1, "opforce_militia"},
});

// The zone that the levels share, and then those in the order that maps/_endmission.gsc has them.
constexpr std::string_view worldAtWarLevels =
    "common mak pel1 pel2 sniper see1 pel1a pel1b see2 ber1 ber2 pby_fly oki2 oki3 ber3 ber3b";
constexpr std::string_view modernWarfare2Levels =
    "common trainer roadkill cliffhanger airport favela invasion favela_escape arcadia oilrig gulag "
    "dcburning "
    "contingency dcemp dc_whitehouse estate boneyard af_caves af_chase ending";

// For a rifle, an SMG, an LMG, a shotgun and a sniper rifle. Black Ops' own choice goes by the first perk.
using Uniforms = std::array<std::optional<formats::Look>, 5>;

std::string recipeOfUniform(const TeamFaction& faction, size_t bodyType) {
    constexpr std::array worldAtWar{"assault", "smg", "lmg", "cqb", "rifle"};
    constexpr std::array blackOps{"standard", "utility", "ordnance_disposal", "hardened", "camo"};
    constexpr std::array modernWarfare2{"assault", "smg", "lmg", "shotgun", "sniper"};
    if (faction.space == "t4")
        return fmt::format("character/char_{}_player_{}", faction.name, worldAtWar.at(bodyType));
    if (faction.space == "t5") return fmt::format("mpbody/{}_mp {}", blackOps.at(bodyType), faction.name);
    return fmt::format("mptype/mptype_{}_{}", faction.name, modernWarfare2.at(bodyType));
}

// A faulty asset is most likely no part of a soldier.
assets::Bundle readCastZone(const OtherGames& games, const Game& game, const base::Path& zone,
                            std::span<const std::string_view> kinds) {
    const auto leaveOut = [](const formats::ZoneError& fault) { base::logDebug("{}", fault.what()); };
    try {
        return formats::readKinds(zone, kinds, {.onFault = leaveOut}).bundle;
    } catch (const base::Error& error) {
        games.complain(game, error.what());
        return {};
    }
}

template <typename Asset>
const Asset* findWearable(const std::vector<Asset>& list, std::string_view name) {
    const auto found = std::ranges::find_if(list, [&](const Asset& asset) {
        return base::equalsIgnoringCase(asset.name, name) && isWholeAsset(asset);
    });
    return found != list.end() ? &*found : nullptr;
}

// Gathers looks, and what they are made of, from zones that are searched in turn.
class Outfitter {
public:
    explicit Outfitter(std::span<const assets::Bundle* const> zones) : zones_{zones.begin(), zones.end()} {}
    // Each is read when those before it have failed a search.
    Outfitter(const OtherGames& games, const Game& game, std::span<const base::Path> files)
        : games_{&games}, game_{&game}, unread_{files.begin(), files.end()} {}

    bool firstZoneHasScript(std::string_view recipe) {
        if (zones_.empty()) readNext();
        return findWearable(zones_.front()->rawFiles, fmt::format("{}.gsc", recipe)) != nullptr;
    }

    std::optional<formats::Look> lookOf(std::string_view recipe, size_t variety) {
        const auto script = [&](const std::string& path) -> std::optional<std::string_view> {
            const assets::RawFile* file = find(&assets::Bundle::rawFiles, path);
            return file != nullptr ? std::optional{base::asText(file->content.bytes())} : std::nullopt;
        };
        return formats::readLook(recipe, variety,
                                 {script, [&](const std::string& model) { return hasModel(model); }});
    }

    bool hasModel(std::string_view name) { return find(&assets::Bundle::models, name) != nullptr; }

    // Models that `held` has are only named.
    void add(std::string tableName, const formats::Look& look, const assets::Bundle& held = {}) {
        assets::StringTable& table = looks_.emplace_back(assets::StringTable{std::move(tableName)});
        table.rows = {{look.body}, {look.hands}};
        for (const std::string& model : look.worn) table.rows.push_back({model});
        for (const std::vector<std::string>& row : table.rows) {
            if (findWearable(held.models, row[0]) == nullptr) takeModel(row[0]);
        }
    }

    assets::Bundle finish(std::string_view space) {
        moveIntoNamespace(space, taken_);
        for (assets::StringTable& table : looks_) {
            for (std::vector<std::string>& row : table.rows) {
                if (!row[0].empty()) row[0] = fmt::format("{}:{}", space, row[0]);
            }
        }
        taken_.stringTables = std::move(looks_);
        return std::move(taken_);
    }

private:
    void readNext() {
        constexpr std::array<std::string_view, 4> kinds{"xmodel", "material", "image", "rawfile"};
        zones_.push_back(&read_.emplace_back(readCastZone(*games_, *game_, unread_.front(), kinds)));
        unread_.pop_front();
    }

    template <typename Asset>
    const Asset* find(std::vector<Asset> assets::Bundle::*list, std::string_view name, bool readsOn = true) {
        for (size_t zone = 0; zone < zones_.size() || (readsOn && !unread_.empty()); ++zone) {
            if (zone == zones_.size()) readNext();
            if (const Asset* found = findWearable(zones_[zone]->*list, name)) return found;
        }
        return nullptr;
    }

    // Null unless it is new.
    template <typename Asset>
    Asset* take(std::vector<Asset> assets::Bundle::*list, const std::string& name, bool readsOn = true) {
        const bool isWanted = !name.empty() && findWearable(taken_.*list, name) == nullptr;
        const Asset* found = isWanted ? find(list, name, readsOn) : nullptr;
        return found != nullptr ? &(taken_.*list).emplace_back(*found) : nullptr;
    }

    void takeModel(const std::string& name) {
        assets::Model* model = take(&assets::Bundle::models, name);
        if (model == nullptr) return;
        model->physicsPreset.clear();
        detach(*model);
        for (const assets::ModelLod& lod : model->lods) {
            for (const assets::ModelSurface& surface : lod.surfaces) takeMaterial(surface.material);
        }
    }

    // An image's file is found by its name alone, so none is worth another zone.
    void takeMaterial(const std::string& name) {
        const assets::Material* material = take(&assets::Bundle::materials, name);
        if (material == nullptr) return;
        for (const assets::Texture* texture :
             {&material->colourMap, &material->normalMap, &material->specularMap, &material->detailMap}) {
            if (assets::Image* image = take(&assets::Bundle::images, texture->image, false)) detach(*image);
        }
    }

    const OtherGames* games_ = nullptr;
    const Game* game_ = nullptr;
    std::deque<base::Path> unread_;
    std::deque<assets::Bundle> read_;
    std::vector<const assets::Bundle*> zones_;
    assets::Bundle taken_;
    std::vector<assets::StringTable> looks_;
};

// Some of Black Ops' levels use materials that mp_nuked has.
std::vector<base::Path> zonesOfRoles(const OtherInstall& install, std::vector<std::string_view> names) {
    if (names.front().find("mp_") == std::string_view::npos) names.insert(names.begin() + 1, "common");
    names.insert(names.end(), sharedZones.rbegin(), sharedZones.rend());
    if (namespaceOf(*install.game) == "t5") names.emplace_back("mp_nuked");
    std::vector<base::Path> files;
    for (const std::string_view name : names) {
        const std::optional<base::Path> file = install.findZone(name);
        if (file && std::ranges::count(files, *file) == 0) files.push_back(*file);
    }
    return files;
}

// Those of the team's faction that the zones have most of.
Uniforms uniformsOf(std::string_view space, size_t team, Outfitter& outfitter) {
    const auto gapsIn = [](const Uniforms& all) { return std::count(all.begin(), all.end(), std::nullopt); };
    Uniforms best;
    for (const TeamFaction& faction : teamFactions) {
        if (faction.space != space || faction.team != team) continue;
        Uniforms uniforms;
        for (size_t type = 0; type < uniforms.size(); ++type)
            uniforms.at(type) = outfitter.lookOf(recipeOfUniform(faction, type), type);
        if (gapsIn(uniforms) < gapsIn(best)) best = uniforms;
    }
    return best;
}

}  // namespace

std::vector<CastHome> findHomes(const OtherInstall& install, std::string_view zones) {
    const bool isSearched = zones.starts_with('?');
    const std::vector<std::string_view> names = base::words(zones.substr(isSearched ? 1 : 0));
    if (names.empty()) return {};
    std::vector<std::string_view> levels{names.front()};
    const std::string_view space = namespaceOf(*install.game);
    const std::string_view campaign = space == "t4"    ? worldAtWarLevels
                                      : space == "iw4" ? modernWarfare2Levels
                                                       : "";
    for (const std::string_view level : base::words(isSearched ? campaign : "")) {
        if (level != names.front()) levels.push_back(level);
    }
    // Wherever he is found, his arms may be in the zones that are named.
    const std::vector<base::Path> named = zonesOfRoles(install, names);
    std::vector<CastHome> homes;
    for (const std::string_view level : levels) {
        const std::optional<base::Path> file = install.findZone(level);
        if (!file) continue;
        CastHome& home = homes.emplace_back(CastHome{{*file}, isSearched});
        std::ranges::remove_copy(named, std::back_inserter(home.zones), *file);
    }
    return homes;
}

assets::Bundle readRoles(const OtherGames& games, const Game& game, const CastHome& home,
                         std::span<const CastRole> roles) {
    Outfitter outfitter{games, game, home.zones};
    for (const CastRole& role : roles) {
        try {
            if (home.isSearched && !outfitter.firstZoneHasScript(role.recipe)) continue;
            std::optional<formats::Look> look = outfitter.lookOf(role.recipe, role.variety);
            if (!look && home.isSearched) continue;
            if (!look) base::fail("it lacks the script or the body of '{}'", role.recipe);
            if (look->hands.empty() && !role.hands.empty() && outfitter.hasModel(role.hands))
                look->hands = role.hands;
            outfitter.add(assets::lookName(role.reference), *look);
        } catch (const base::Error& error) {
            games.complain(game, fmt::format("{}: {}", home.zones.front().string(), error.what()));
        }
    }
    return outfitter.finish(namespaceOf(game));
}

assets::Bundle readPlayerMoves(const OtherGames& games, const Game& game) {
    constexpr std::array<std::string_view, 2> kinds{"xanim", "rawfile"};
    const std::optional<base::Path> file = games.install(game).findZone("common_mp");
    if (!file) return {};
    assets::Bundle zone = readCastZone(games, game, *file, kinds);
    const assets::RawFile* script = findWearable(zone.rawFiles, "mp/playeranim.script");
    if (script == nullptr) return {};
    const std::string text = base::toLower(base::asText(script->content.bytes()));
    const std::vector<std::string_view> words = base::words(text);
    const std::set<std::string_view> named{words.begin(), words.end()};

    const std::string prefix = fmt::format("{}:", namespaceOf(game));
    assets::Bundle moves{.rawFiles = {{prefix + script->name, script->content}}};
    detach(moves.rawFiles.front().content);
    for (assets::Animation& animation : zone.animations) {
        if (named.contains(base::toLower(animation.name)))
            moves.animations.emplace_back(std::move(animation)).name.insert(0, prefix);
    }
    return moves;
}

assets::Bundle readFactions(const Game& game, std::span<const assets::Bundle* const> zones) {
    Outfitter outfitter{zones};
    try {
        for (size_t team = 0; team < 2; ++team) {
            const Uniforms uniforms = uniformsOf(namespaceOf(game), team, outfitter);
            std::optional<formats::Look> plain;
            for (const auto& look : uniforms) plain = plain ? plain : look;
            for (size_t type = 0; plain && type < uniforms.size(); ++type)
                outfitter.add(assets::uniformName(team, type), uniforms.at(type).value_or(*plain),
                              *zones.front());
        }
    } catch (const base::Error& error) {
        base::logWarning("{}: {}; going on with CoD4's soldiers", game.title, error.what());
    }
    return outfitter.finish(namespaceOf(game));
}

}  // namespace oiw::install
